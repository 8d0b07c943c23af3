import { expect, test } from 'vitest';
import { ACTION_NAMES, ACTIONS } from '../../src/input/actions';
import { actionFor, keyLabel, rebind } from '../../src/input/bindings';

function stroke(code, key, { altGraph = false, ...modifiers } = {}) {
  return { code, key, getModifierState: (name) => name === 'AltGraph' && altGraph, ...modifiers };
}

test.each([
  ['W', stroke('KeyW', 'w'), 'stepNorthWest'],
  ['the same place on AZERTY', stroke('KeyW', 'z'), 'stepNorthWest'],
  ['Shift with a step', stroke('KeyD', 'D', { shiftKey: true }), 'stepEast'],
  ['the number pad without Num Lock', stroke('Numpad4', 'ArrowLeft'), 'stepWest'],
  ['a letter under Caps Lock', stroke('KeyO', 'O'), 'explore'],
  ['a sign that needs Shift', stroke('Slash', '?', { shiftKey: true }), 'help'],
  [
    'a sign that needs AltGr',
    stroke('Digit8', '[', { altGraph: true, ctrlKey: true, altKey: true }),
    'turnLeft',
  ],
  ['a sign that needs AltGr on a step key', stroke('KeyX', '>', { altGraph: true }), 'stairs'],
  ['Shift with an arrow', stroke('ArrowUp', 'ArrowUp', { shiftKey: true }), 'panUp'],
  ["the browser's Ctrl+W", stroke('KeyW', 'w', { ctrlKey: true }), undefined],
  ["the browser's Command+R", stroke('KeyR', 'r', { metaKey: true }), undefined],
  ["the browser's Alt+Left", stroke('ArrowLeft', 'ArrowLeft', { altKey: true }), undefined],
])('in play, %s', (_name, pressed, action) => {
  expect(actionFor(pressed, 'play', {})).toBe(action);
});

test('no default key means two things in one mode', () => {
  for (const scope of ['play', 'workshop', 'watch']) {
    const keys = ACTION_NAMES.filter((name) => [scope, 'everywhere'].includes(ACTIONS[name].scope)).flatMap(
      (name) => ACTIONS[name].keys,
    );
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  }
});

test('rebinding moves a key from the action that had it, which keeps its others', () => {
  const rebound = rebind({}, 'wait', stroke('KeyW', 'w'));
  expect(actionFor(stroke('KeyW', 'w'), 'play', rebound)).toBe('wait');
  expect(actionFor(stroke('Space', ' '), 'play', rebound)).toBeUndefined();
  expect(actionFor(stroke('Numpad7', '7'), 'play', rebound)).toBe('stepNorthWest');
});

test('keys are printed as they are on the keyboard', () => {
  expect(['KeyW', 'Numpad7', 'Digit1', 'u', 'Shift+ArrowUp', 'Ctrl+z', '+'].map(keyLabel)).toEqual([
    'W',
    'Num 7',
    '1',
    'U',
    'Shift+↑',
    'Ctrl+Z',
    '+',
  ]);
});
