// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { findForm } from './find-forms.ts';
import { judgePress } from './press.ts';

const FIELDS = '<h1>Sign in</h1><input name="user"><input type="password">';

function judge(inside: string, outside = '') {
  document.body.innerHTML = `<form id="f">${FIELDS}${inside}</form>${outside}`;
  return judgePress(document.getElementById('it'), findForm(document.querySelector('[type=password]')));
}

test.each([
  ['<button><b id="it">Mlango</b></button>', 'sends'],
  ['<input id="it" type="button" value="Save">', 'sends'],
  ['<a id="it" href="#">Log in</a>', 'sends'],
  ['<div id="it" style="cursor: pointer">Continue</div>', 'sends'],
  ['<button id="it"><svg></svg></button>', 'may-send'],
  ['<span id="it">Log in</span>', 'may-send'],
  ['<button id="it">Show password</button>', undefined],
  ['<button id="it" type="button">Cancel</button>', undefined],
  ['<button>Sign in</button><button id="it" type="button">Create an account</button>', undefined],
  ['<a id="it" href="/reset">Forgot your password?</a>', undefined],
  ['<a id="it" href="/terms">Terms</a>', undefined],
  ['<label><input type="checkbox"><span id="it">Stay signed in</span></label>', undefined],
  ['<p id="it">Some words</p>', undefined],
])('%s in the form: %s', (inside, expected) => {
  expect(judge(inside)).toBe(expected);
});

test.each([
  ['<button id="it" form="f">Mlango</button>', 'sends'],
  ['<footer><button id="it">Sign in</button></footer>', 'sends'],
  ['<form><input name="q"><button id="it">Go</button></form>', undefined],
])('%s outside it: %s', (outside, expected) => {
  expect(judge('', outside)).toBe(expected);
});
