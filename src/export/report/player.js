// Runs inside an HTML report. Each frame is a caption, and figures whose text is already escaped.
for (const player of document.querySelectorAll('details')) {
  const slider = /** @type {HTMLInputElement} */ (player.querySelector('input'));
  const [caption, stage] = player.querySelectorAll('[role=status], div');
  /** @type {Promise<string[][]> | undefined} */
  let frames;
  const show = async () => {
    const bytes = () =>
      Uint8Array.from(atob(player.dataset.frames ?? ''), (sign) => sign.charCodeAt(0));
    frames ??= new Response(
      new Blob([bytes()]).stream().pipeThrough(new DecompressionStream('gzip')),
    ).json();
    const [text = '', figures = ''] = (await frames)[slider.valueAsNumber] ?? [];
    if (caption) caption.textContent = text;
    if (stage) stage.innerHTML = figures;
  };
  player.addEventListener('toggle', show);
  slider.addEventListener('input', show);
  for (const button of player.querySelectorAll('button')) {
    button.addEventListener('click', () => {
      slider.valueAsNumber += Number(button.dataset.by);
      void show();
    });
  }
}
