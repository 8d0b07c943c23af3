/** Runs in the page. Lists what is wrong with the HUD as it is now laid out, in words. */
export function layoutFaults() {
  const { page, mode } = hexdelve.current.value;
  const faults = [];
  const nameOf = (element) => element.ariaLabel ?? (element.className || element.textContent);
  const meet = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, top, right, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const isOnScreen = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  /** The part of an element that the panels which scroll it leave in view. */
  const visibleBox = (element) => {
    let box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer.tagName !== 'MAIN'; outer = outer.parentElement)
      if (getComputedStyle(outer).overflow !== 'visible') box = meet(box, outer.getBoundingClientRect());
    return box;
  };

  const PANELS =
    '.top-bar, .panel, .hero-status > *, :is(.aside, .preview-line) .shaded:not(.in-passing), .action, .minimap, .offers > button';
  const panels = [...document.querySelectorAll(PANELS)]
    .filter((element) => !element.parentElement.closest(PANELS))
    .map((element) => ({ element, box: visibleBox(element) }))
    .filter(({ box }) => hasArea(box));

  const { hero, monsters, marks, room } = mode.view;
  const origin = page.board.element.getBoundingClientRect();
  const cells = [
    hero.cell,
    ...room,
    ...monsters.map(({ cell }) => cell),
    ...marks.flatMap((mark) => mark.cells),
  ];
  const half = (page.board.locate(hero.cell + 1).x - page.board.locate(hero.cell).x) / 2;
  const cellBoxes = cells.map((cell) => {
    const { x, y } = page.board.locate(cell);
    const [left, top] = [origin.left + x - half, origin.top + y - 1.4 * half];
    return { cell, left, top, right: left + 2 * half, bottom: top + 2.4 * half };
  });
  for (const box of cellBoxes) if (!isOnScreen(box)) faults.push(`cell ${box.cell} is off screen`);

  for (const [index, { element, box }] of panels.entries()) {
    const name = nameOf(element);
    if (!isOnScreen(box)) faults.push(`${name} is off screen`);
    for (const other of panels.slice(0, index))
      if (hasArea(meet(box, other.box))) faults.push(`${name} overlaps ${nameOf(other.element)}`);
    for (const cell of cellBoxes)
      if (hasArea(meet(box, cell))) faults.push(`${name} covers cell ${cell.cell}`);
    const spills =
      element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2;
    if (spills && getComputedStyle(element).overflow === 'visible') faults.push(`${name} spills`);
    const points = [0.1, 0.5, 0.9].flatMap((across) =>
      [0.2, 0.5, 0.8].map((down) => [
        box.left + across * (box.right - box.left),
        box.top + down * (box.bottom - box.top),
      ]),
    );
    if (!points.every((point) => element.contains(document.elementFromPoint(...point))))
      faults.push(`a tap passes through ${name}`);
  }

  const least = matchMedia('(pointer: coarse)').matches ? 44 : 24;
  for (const control of document.querySelectorAll('button, .toggle, .seed')) {
    const whole = control.getBoundingClientRect();
    if (!hasArea(whole)) continue;
    if (Math.min(whole.width, whole.height) < least - 0.1) faults.push(`${nameOf(control)} is too small`);
    const shown = visibleBox(control);
    const isWhole = shown.bottom - shown.top > whole.height - 1 && shown.right - shown.left > whole.width - 1;
    if (control.matches('.action') && !(isWhole && isOnScreen(whole)))
      faults.push(`${nameOf(control)} is cut off`);
  }
  return faults;
}

/** Runs in the page. Names every button, link and field that is laid out, leaving aside the pack's slots. */
export function controlsOnShow() {
  return [...document.querySelectorAll('button, a[href], input, select, textarea, summary, [role=button]')]
    .filter((control) => control.checkVisibility() && !control.closest('.pack'))
    .map((control) => control.ariaLabel ?? (control.closest('label') ?? control).textContent);
}
