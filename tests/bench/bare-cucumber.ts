// The bundled steps, handed straight to cucumber-js.
import { defineStep, setDefaultTimeout, setWorldConstructor } from '@cucumber/cucumber';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { World } from '../../src/spec/world.ts';

export const ready = loadCatalogue().then(({ labs, steps }) => {
  setDefaultTimeout(-1);
  setWorldConstructor(function () {
    return new World({ labs });
  });
  for (const { pattern, argument, run } of steps) {
    const length = (pattern.match(/(?<!\\)\{/g)?.length ?? 0) + (argument ? 1 : 0);
    function code(this: World, ...values) {
      return run(
        this,
        ...(values.slice(0, length).map((value) => value?.raw?.() ?? value) as never[]),
      );
    }
    defineStep(pattern, Object.defineProperty(code, 'length', { value: length }));
  }
});
