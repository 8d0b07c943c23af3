/** Where an action applies. A mode's own actions win over those that apply everywhere. */
export type Scope = 'everywhere' | 'play' | 'workshop' | 'watch';

export interface Action {
  readonly label: string;
  readonly scope: Scope;
  /**
   * Keys chosen for their place are named by `KeyboardEvent.code` ("KeyW", "Digit1"), and those chosen for
   * their symbol by `key` ("u", "?"). "Ctrl+" (which is also Command) and "Shift+" may come first.
   */
  readonly keys: readonly string[];
  /** Holding the key down repeats it. */
  readonly repeats?: boolean;
}

/** The one table behind keys, buttons, rebinding and the help screen. */
export const ACTIONS = {
  stepNorthWest: { label: 'Step up and left', scope: 'play', keys: ['KeyW', 'Numpad7'], repeats: true },
  stepNorthEast: { label: 'Step up and right', scope: 'play', keys: ['KeyE', 'Numpad9'], repeats: true },
  stepWest: { label: 'Step left', scope: 'play', keys: ['KeyA', 'Numpad4'], repeats: true },
  stepEast: { label: 'Step right', scope: 'play', keys: ['KeyD', 'Numpad6'], repeats: true },
  stepSouthWest: { label: 'Step down and left', scope: 'play', keys: ['KeyZ', 'Numpad1'], repeats: true },
  stepSouthEast: { label: 'Step down and right', scope: 'play', keys: ['KeyX', 'Numpad3'], repeats: true },
  wait: { label: 'Wait', scope: 'play', keys: ['Space', 'Numpad5'] },
  undo: { label: 'Undo a step', scope: 'play', keys: ['u', 'Backspace'] },
  explore: { label: 'Explore', scope: 'play', keys: ['o'] },
  // QWERTZ has Y on a step key, so there it is the key at Y's usual place.
  enterRoom: { label: 'Enter the room behind a door', scope: 'play', keys: ['y', 'KeyY'] },
  stairs: { label: 'Go to the stairs, or descend', scope: 'play', keys: ['g', '>'] },
  firstOmen: { label: 'Descend under the first omen', scope: 'play', keys: ['Digit8'] },
  secondOmen: { label: 'Descend under the second omen', scope: 'play', keys: ['Digit9'] },
  choices: { label: 'Shrine, cache or vault underfoot', scope: 'play', keys: ['b'] },
  action1: { label: 'First action', scope: 'play', keys: ['Digit1'] },
  action2: { label: 'Second action', scope: 'play', keys: ['Digit2'] },
  action3: { label: 'Third action', scope: 'play', keys: ['Digit3'] },
  action4: { label: 'Fourth action', scope: 'play', keys: ['Digit4'] },
  action5: { label: 'Fifth action', scope: 'play', keys: ['Digit5'] },
  action6: { label: 'Sixth action', scope: 'play', keys: ['Digit6'] },
  action7: { label: 'Seventh action', scope: 'play', keys: ['Digit7'] },
  nextItem: { label: 'Choose the next item', scope: 'play', keys: ['p'] },
  inventory: { label: 'Pack', scope: 'play', keys: ['i'] },
  nextTarget: { label: 'Cursor to the next enemy or target', scope: 'play', keys: ['n'] },
  forecast: { label: 'Show or hide the forecast', scope: 'play', keys: ['f'] },
  examine: { label: 'Examine', scope: 'play', keys: ['v'] },
  details: { label: 'Previews in full', scope: 'play', keys: ['h'] },
  log: { label: 'Whole log', scope: 'play', keys: ['l'] },
  drawer: { label: 'Show or hide the enemies and the view’s buttons', scope: 'play', keys: ['j'] },
  minimap: { label: 'Show or hide the map', scope: 'play', keys: ['m'] },

  placeUnit: { label: 'Place a unit', scope: 'workshop', keys: ['u'] },
  removeUnit: { label: 'Remove a unit', scope: 'workshop', keys: ['Shift+u'] },
  nextUnit: { label: 'Select the next unit', scope: 'workshop', keys: ['n'] },
  undoEdit: { label: 'Undo', scope: 'workshop', keys: ['Ctrl+z'], repeats: true },
  redoEdit: { label: 'Redo', scope: 'workshop', keys: ['Ctrl+Shift+z', 'Ctrl+y'], repeats: true },
  saveMap: { label: 'Save the map', scope: 'workshop', keys: ['Ctrl+s'] },
  playReplay: { label: 'Play or pause', scope: 'workshop', keys: ['Space'] },
  replayBack: { label: 'Step back', scope: 'workshop', keys: [','], repeats: true },
  replayForward: { label: 'Step forward', scope: 'workshop', keys: ['.'], repeats: true },

  playOrPause: { label: 'Play or pause', scope: 'watch', keys: ['Space'] },
  previousStep: { label: 'Step back', scope: 'watch', keys: [','], repeats: true },
  nextStep: { label: 'Step forward', scope: 'watch', keys: ['.'], repeats: true },
  slower: { label: 'Slower', scope: 'watch', keys: ['<'] },
  faster: { label: 'Faster', scope: 'watch', keys: ['>'] },

  cursorUp: { label: 'Cursor up', scope: 'everywhere', keys: ['ArrowUp'], repeats: true },
  cursorDown: { label: 'Cursor down', scope: 'everywhere', keys: ['ArrowDown'], repeats: true },
  cursorLeft: { label: 'Cursor left', scope: 'everywhere', keys: ['ArrowLeft'], repeats: true },
  cursorRight: { label: 'Cursor right', scope: 'everywhere', keys: ['ArrowRight'], repeats: true },
  confirm: { label: 'Click at the cursor', scope: 'everywhere', keys: ['Enter'] },
  cancel: { label: 'Cancel', scope: 'everywhere', keys: ['Escape'] },
  panUp: { label: 'Pan up', scope: 'everywhere', keys: ['Shift+ArrowUp'], repeats: true },
  panDown: { label: 'Pan down', scope: 'everywhere', keys: ['Shift+ArrowDown'], repeats: true },
  panLeft: { label: 'Pan left', scope: 'everywhere', keys: ['Shift+ArrowLeft'], repeats: true },
  panRight: { label: 'Pan right', scope: 'everywhere', keys: ['Shift+ArrowRight'], repeats: true },
  // AZERTY and Dvorak have Q on a step key, so there it is the key at Q's usual place.
  turnLeft: { label: 'Turn the view left', scope: 'everywhere', keys: ['q', 'KeyQ', '['] },
  turnRight: { label: 'Turn the view right', scope: 'everywhere', keys: ['r', ']'] },
  zoomIn: { label: 'Zoom in', scope: 'everywhere', keys: ['+', '='], repeats: true },
  zoomOut: { label: 'Zoom out', scope: 'everywhere', keys: ['-'], repeats: true },
  recentre: { label: 'Centre the view', scope: 'everywhere', keys: ['c'] },
  topDown: { label: 'View from above', scope: 'everywhere', keys: ['t'] },
  codex: { label: 'Codex', scope: 'everywhere', keys: ['k'] },
  help: { label: 'Help', scope: 'everywhere', keys: ['?'] },
} as const satisfies Record<string, Action>;

export type InputAction = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as InputAction[];

/** In the order of the six directions, as seen on screen. */
export const STEPS: readonly InputAction[] = [
  'stepNorthEast',
  'stepEast',
  'stepSouthEast',
  'stepSouthWest',
  'stepWest',
  'stepNorthWest',
];
