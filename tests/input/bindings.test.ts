import { expect, test } from 'vitest';
import { ACTION_NAMES, ACTIONS } from '../../src/input/actions';
import { actionFor, rebind } from '../../src/input/bindings';
import { keyLabels, keysTaken } from '../../src/input/key-labels';
import { LAYOUTS, layoutMap, strokeTyping } from '../fixtures/keyboard-layouts';

function stroke(code, key, { altGraph = false, ...modifiers } = {}) {
  return { code, key, getModifierState: (name) => name === 'AltGraph' && altGraph, ...modifiers };
}

test.each([
  ['W', stroke('KeyW', 'w'), 'stepNorthWest'],
  ['the same place on AZERTY', stroke('KeyW', 'z'), 'stepNorthWest'],
  ['Shift with a step', stroke('KeyD', 'D', { shiftKey: true }), 'stepEast'],
  ['the number pad without Num Lock', stroke('Numpad4', 'ArrowLeft'), 'stepWest'],
  ['Shift with the number pad', stroke('Numpad4', 'ArrowLeft', { shiftKey: true }), 'stepWest'],
  ['a Russian letter', stroke('KeyO', 'щ'), 'explore'],
  ['a Russian letter where a US keyboard has a sign', stroke('Period', 'Ю', { shiftKey: true }), 'stairs'],
  ["AZERTY's minus, on the 6 key", stroke('Digit6', '-'), 'zoomOut'],
  ["AZERTY's 6", stroke('Digit6', '6', { shiftKey: true }), 'action6'],
  ["AZERTY's 1 key without Shift", stroke('Digit1', '&'), 'action1'],
  ['a shove that types > on Dvorak', stroke('KeyE', '>', { shiftKey: true }), 'stepNorthEast'],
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

test('rebinding says which actions lost the key', () => {
  const taken = (action, pressed) => keysTaken(action, {}, rebind({}, action, pressed), {});
  expect(taken('wait', stroke('KeyO', 'o'))).toEqual(['O was taken from “Explore”, which now has no key.']);
  expect(taken('codex', stroke('KeyU', 'u'))).toEqual([
    'U was taken from “Undo a step”, which still has Backspace.',
    'U was taken from “Place a unit”, which now has no key.',
  ]);
  expect(taken('wait', stroke('KeyS', 's'))).toEqual([]);
});

test.each([
  ['a place', { wait: ['KeyS'] }, stroke('KeyS', 's')],
  ['a Russian letter', { wait: ['щ'] }, stroke('KeyO', 'щ')],
  ['Shift with the letter on a step key', { wait: ['Shift+d'] }, stroke('KeyD', 'D', { shiftKey: true })],
  ['a sign on a step key', { wait: ['<'] }, stroke('KeyW', '<', { shiftKey: true })],
])('a key stored by version 0.1 as %s still works', (_name, stored, pressed) => {
  expect(actionFor(pressed, 'play', stored)).toBe('wait');
});

test('keys are printed as they are on the keyboard', () => {
  const labels = (layout, ...actions) =>
    actions.map((action) => keyLabels(action, {}, layoutMap(layout)).join(' '));
  expect(labels('US', 'stepNorthWest', 'action1', 'turnLeft', 'panUp', 'undoEdit', 'zoomIn')).toEqual([
    'W Num 7',
    '1',
    'Q [',
    'Shift+↑',
    'Ctrl+Z',
    '+ =',
  ]);
  expect(labels('AZERTY', 'stepNorthWest', 'stepWest', 'turnLeft')).toEqual(['Z Num 7', 'Q Num 4', 'A [']);
  expect(labels('Dvorak', 'stepNorthEast', 'stairs')).toEqual(['. Num 9', 'G']);
});

test.each(Object.keys(LAYOUTS))('on %s every action has a key, and each key shown performs it', (layout) => {
  for (const action of ACTION_NAMES) {
    const labels = keyLabels(action, {}, layoutMap(layout));
    expect(labels, action).not.toEqual([]);
    const scope = ACTIONS[action].scope === 'everywhere' ? 'play' : ACTIONS[action].scope;
    for (const typed of labels.map((label) => strokeTyping(layout, label)).filter(Boolean))
      expect(actionFor(stroke(typed.code, typed.key, typed), scope, {}), typed.key).toBe(action);
  }
});

test.each(Object.keys(LAYOUTS))('on %s any action can be given any key', (layout) => {
  for (const action of ['stepEast', 'stairs', 'action6', 'zoomOut']) {
    for (const { code, key, shiftKey } of LAYOUTS[layout]) {
      const pressed = stroke(code, key, { shiftKey });
      expect(actionFor(pressed, 'play', rebind({}, action, pressed)), key).toBe(action);
    }
  }
});

test('a stored key for an action that no longer exists is ignored', () => {
  expect(actionFor(stroke('KeyO', 'o'), 'play', { dodge: ['o'] })).toBe('explore');
});
