// Node 20 optimizes a function so early that, where no core is idle, a short process never gains the
// time back. Later versions of V8 lack this flag.
if (parseInt(process.versions.v8) === 11)
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=800000');
