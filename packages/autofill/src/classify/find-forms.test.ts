// @vitest-environment jsdom
import { beforeEach, describe, expect, test } from 'vitest';
import { classifyFields, findForm, findForms } from './find-forms.ts';
import { findSubmitButton } from './submit-button.ts';

const form = (inside: string, button = '') => `<form>${inside}${button && `<button>${button}</button>`}</form>`;
const labelled = (...labels: string[]) => labels.map((label) => `<label>${label} <input></label>`).join('');
const named = (...names: string[]) => names.map((name) => `<input name="${name}">`).join('');
const secret = (label = '', attributes = '') => `<label>${label} <input type="password" ${attributes}></label>`;
const select = (options: unknown[]) => `<select>${options.map((option) => `<option>${option}`).join('')}</select>`;
const range = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

const ACCOUNT = '<input name="user">' + secret();
const SIGN_IN = 'sign-in: username current-password';

const summaryOf = ({ kind, fields }) => `${kind}: ${[...fields.values()].join(' ')}`;

/** Each form on the page, which must be the same whichever of its fields has the focus. */
function formsOnPage(options = {}) {
  const forms = findForms(document, options);
  for (const found of forms) {
    for (const field of found.fields.keys()) expect(summaryOf(findForm(field, options))).toBe(summaryOf(found));
  }
  return forms.map(summaryOf);
}

function check(cases: Record<string, [html: string, ...forms: string[]]>) {
  test.each(Object.entries(cases))('%s', (_, [html, ...forms]) => {
    document.body.innerHTML = html;
    expect(formsOnPage()).toEqual(forms);
  });
}

beforeEach(() => {
  document.body.innerHTML = '';
});

describe('sign-ins', () => {
  check({
    'fields that say nothing': [form('<input><input type="password">'), SIGN_IN],
    'a customer number before the password': [form(labelled('Policy reference') + secret()), SIGN_IN],
    'an address as the account': [form('<input type="email">' + secret()), SIGN_IN],
    'a tenant before the username': [form(labelled('Account ID', 'Username') + secret()), SIGN_IN],
    'new-password to keep browsers away': [
      form('<input name="email" autocomplete="new-password">' + secret('', 'autocomplete="new-password"'), 'Log in'),
      SIGN_IN,
    ],
    'one-time-code to keep browsers away': [
      form(named('user') + secret('Password', 'autocomplete="one-time-code"')),
      SIGN_IN,
    ],
    'a password that is being shown': [form(labelled('Email', 'Password'), 'Sign in'), SIGN_IN],
    'a table': [form('<table><tr><td>Benutzer<td><input><tr><td>Kennwort<td><input></table>'), SIGN_IN],
    'a first step with a username': [form(named('loginId')), 'sign-in: username'],
    'a first step under a heading': ['<h1>Sign in</h1>' + form('<input type="email">', 'Go'), 'sign-in: username'],
    'a first step that goes on': [form('<input type="email">', 'Next'), 'sign-in: username'],
    'a second step': [form(secret('Password'), 'Next'), 'sign-in: current-password'],
    'both steps in one form': [form(named('email') + '<button>Next</button>' + secret(), 'Sign in'), SIGN_IN],
    'a picture to copy': [form(ACCOUNT + labelled('验证码'), '登录'), SIGN_IN],
  });
});

test.each([
  ['the one before the password', '', 1],
  ['the first of two ways', '<p>– or –</p>', 0],
  ['the way that takes one field', labelled('Account') + '<p>or</p>', 2],
])('of two fields that may be the account, %s', (_, between, index) => {
  document.body.innerHTML = form(labelled('Branch') + between + labelled('Policy') + secret());
  expect([...classifyFields(document).keys()][0]).toBe(document.querySelectorAll('input')[index]);
});

describe('codes', () => {
  const boxes = (count: number) => '<input maxlength="1">'.repeat(count);
  const codes = (count: number) => `sign-in:${' one-time-code'.repeat(count)}`;
  check({
    'a step with only a code': [form(labelled('Code'), 'Verify'), codes(1)],
    'a masked code': [form(secret('One-time password')), codes(1)],
    'a code beside the password': [form(ACCOUNT + named('totp')), `${SIGN_IN} one-time-code`],
    'four boxes': [boxes(4), codes(4)],
    'eight boxes': [form(boxes(8)), codes(8)],
    'boxes with no length limit': [form('<input autocomplete="one-time-code">' + '<input>'.repeat(5)), codes(6)],
    'too few boxes': [form(boxes(3))],
    'too many boxes': [form(boxes(9))],
    'a code that was sent': [form('<p>We sent it to your phone.</p>' + labelled('Verification code'))],
    'a code from an app, or else sent': [form('<p>Open your app.</p>' + labelled('Code') + '<a>Use SMS</a>'), codes(1)],
  });
});

describe('new passwords', () => {
  const CHANGE = 'change-password: current-password new-password';
  check({
    'a sign-up by its button': [form(named('email') + secret(), 'Create account'), 'sign-up: email new-password'],
    'a sign-up by its address': [
      `<form action="/register?next=/login">${ACCOUNT}</form>`,
      'sign-up: username new-password',
    ],
    'a sign-up by its fields': [
      form(named('fname', 'lname', 'email') + secret()),
      'sign-up: given-name family-name email new-password',
    ],
    'a sign-up by its second password': [form(ACCOUNT + secret()), 'sign-up: username new-password new-password'],
    'a sign-up by phone': [form(labelled('Mobile') + secret(), 'Join'), 'sign-up: username new-password'],
    'a sign-up with a member number': [
      form(labelled('Email', 'Membership number') + secret(), 'Join'),
      'sign-up: email new-password',
    ],
    'three passwords': [form(secret().repeat(3)), `${CHANGE} new-password`],
    'old and new': [form(secret('Ancien mot de passe') + secret('Nouveau mot de passe')), CHANGE],
    'the current one last': [
      form(secret('New password') + secret('Current password'), 'Save'),
      'change-password: new-password current-password',
    ],
    'a reset': [form(secret('New password') + secret('Repeat it')), 'change-password: new-password new-password'],
  });
});

describe('languages', () => {
  test.each([
    ['Nom d’utilisateur', 'Mot de passe', 'Se connecter', 'S’inscrire'],
    ['Usuario', 'Contraseña', 'Iniciar sesión', 'Crear cuenta'],
    ['Nazwa użytkownika', 'Hasło', 'Zaloguj się', 'Zarejestruj się'],
    ['Имя пользователя', 'Пароль', 'Войти', 'Зарегистрироваться'],
    ['KULLANICI ADI', 'ŞİFRE', 'GİRİŞ', 'Kayıt ol'],
    ['اسم المستخدم', 'كلمة المرور', 'تسجيل الدخول', 'إنشاء حساب'],
    ['用户名', '密码', '登录', '注册'],
    ['ユーザー名', 'パスワード', 'ログイン', '新規登録'],
    ['아이디', '비밀번호', '로그인', '회원가입'],
    ['Tên đăng nhập', 'Mật khẩu', 'Đăng nhập', 'Đăng ký'],
    ['ชื่อผู้ใช้', 'รหัสผ่าน', 'เข้าสู่ระบบ', 'สมัครสมาชิก'],
    ['Nama pengguna', 'Kata sandi', 'Masuk', 'Daftar'],
  ])('%s', (username, password, signIn, signUp) => {
    document.body.innerHTML = form(labelled(username, password), signIn) + form(labelled(username, password), signUp);
    expect(formsOnPage()).toEqual([SIGN_IN, 'sign-up: username new-password']);
    expect(findSubmitButton(findForms(document)[0])?.textContent).toBe(signIn);
  });
});

describe('cards and identities', () => {
  check({
    'a card by its labels': [
      form(labelled('Name on card', 'Card number', 'Expiry (MM/YY)') + secret('Security code'), 'Pay'),
      'other: cc-name cc-number cc-exp cc-csc',
    ],
    'a card by its names': [
      form(named('ccNum', 'name', 'exp_month', 'expYear', 'cvv2')),
      'other: cc-number cc-name cc-exp-month cc-exp-year cc-csc',
    ],
    'an expiry by its options': [
      form(named('cardNo') + select(range(1, 12)) + select(range(2030, 9))),
      'other: cc-number cc-exp-month cc-exp-year',
    ],
    'a birthday by its options': [
      form(named('firstName') + select(range(1, 31)) + select(range(1, 12)) + select(range(1950, 60))),
      'other: given-name bday-day bday-month bday-year',
    ],
    'an address': [
      form(labelled('Full name', 'Company', 'Mailing address', 'Apt, suite', 'City', 'State', 'ZIP code', 'Phone')),
      'other: name organization address-line1 address-line2 address-level2 address-level1 postal-code tel',
    ],
    'a bare name beside a given name': [form(labelled('Prénom', 'Nom')), 'other: given-name family-name'],
    'labels by for, aria and what follows': [
      form(
        '<input id="a"><input aria-labelledby="b"><div><input><span>Town</span></div><p id="b">Postcode</p><label for="a">Surname</label>',
      ),
      'other: family-name postal-code address-level2',
    ],
    'tokens with a section': [form('<input autocomplete="section-a shipping postal-code">'), 'other: postal-code'],
    'countries, and dialling codes': [
      form(select(['Albania', 'Algeria']) + select(['Albania +355', 'Algeria +213'])),
      'other: country',
    ],
  });
});

describe('what is left alone', () => {
  check({
    'search boxes': [form('<input type="search">' + named('q') + labelled('Search by email', 'Search passwords'))],
    'a search box before a password': [labelled('Search') + secret(), 'sign-in: current-password'],
    'a coupon': [form(labelled('Promo code'), 'Apply')],
    'a captcha': [form(named('user', 'captcha_code') + secret()), SIGN_IN],
    'a honeypot': [form(ACCOUNT + '<label>Leave this field blank <input type="email"></label>'), SIGN_IN],
    'other secrets': [form(secret('Social security number') + secret('Secret answer'))],
    'a newsletter': [form('<p>Our newsletter</p><input type="email">', 'Anmelden'), 'other: email'],
    'a newsletter that says sign up': [form('<input type="email">', 'Sign up'), 'other: email'],
    'a request for a reset': ['<h1>Forgot your password?</h1>' + form('<input type="email">', 'Next'), 'other: email'],
  });
});

describe('grouping', () => {
  const three = `${ACCOUNT}<button>Sign in</button>${named('email')}${secret()}<button>Register</button>
    <input type="email"><button>Subscribe</button>`;
  const THREE = [SIGN_IN, 'sign-up: email new-password', 'other: email'];
  check({
    'no form': [three, ...THREE],
    'one form round the whole page': [form(three), ...THREE],
    'headings and no buttons': [
      `<h2>Log in</h2>${ACCOUNT}<h2>Sign up</h2>${ACCOUNT}`,
      SIGN_IN,
      'sign-up: username new-password',
    ],
    'a dialog': [`${named('city')}<dialog>${secret()}</dialog>`, 'other: address-level2', 'sign-in: current-password'],
    'the form attribute': [
      '<input form="a"><p><input name="city"></p><form id="a"></form><input type="password" form="a">',
      SIGN_IN,
      'other: address-level2',
    ],
    'a long list between two fields': [
      form(`<input><ul>${'<li><b>+1</b> <i>Land</i></li>'.repeat(400)}</ul>${secret()}`),
      SIGN_IN,
    ],
  });

  test('the root of fields with no form holds them and their button', () => {
    document.body.innerHTML = `<main><div id="box"><p>${ACCOUNT}</p><p><button>Sign in</button></p></div></main>`;
    expect(findForms(document)[0].root.id).toBe('box');
  });

  test('fields that hide the properties of their form', () => {
    document.body.innerHTML = `<p></p>${form(ACCOUNT, 'Sign in')}`;
    // A browser does this for `<input name="action">`, and jsdom does not.
    const hidden =
      'action elements id parentNode parentElement firstChild previousSibling localName getAttribute querySelectorAll getRootNode ownerDocument';
    const [element] = document.forms;
    for (const name of hidden.split(' '))
      Object.defineProperty(element, name, { value: document.createElement('input') });
    expect(formsOnPage()).toEqual([SIGN_IN]);
    expect(findSubmitButton(findForms(document)[0])?.textContent).toBe('Sign in');
  });

  test.each(['open', 'closed'] as const)('components with %s shadow roots', (mode) => {
    document.body.innerHTML =
      '<x-card><x-field label="Email"></x-field><x-field label="Password"></x-field><x-button>Join</x-button></x-card>';
    const insides = {
      'x-card': '<form><slot></slot></form>',
      'x-field': '<input>',
      'x-button': '<button><slot></slot></button>',
    };
    const roots = new Map([...document.body.querySelectorAll('*')].map((host) => [host, host.attachShadow({ mode })]));
    for (const [host, root] of roots) root.innerHTML = insides[host.localName];

    const expected = ['sign-up: email new-password'];
    expect(formsOnPage()).toEqual(mode === 'open' ? expected : []);
    expect(formsOnPage({ shadowRootOf: (host) => roots.get(host) ?? null })).toEqual(expected);
  });

  test('one field costs the same on a page of any size', () => {
    const elementsRead = (count: number) => {
      const filler = '<p><span></span></p>'.repeat(count);
      document.body.innerHTML = filler + ACCOUNT + filler;
      let asked = 0;
      const found = findForm(document.querySelector('input'), { shadowRootOf: () => ((asked += 1), null) });
      expect(summaryOf(found)).toBe(SIGN_IN);
      return asked;
    };
    expect(elementsRead(600)).toBe(elementsRead(400));
  });

  test('only the start of a huge attribute is read', () => {
    document.body.innerHTML = named(`${'a'.repeat(100_000)} email`, `email ${'a'.repeat(100_000)}`);
    expect([...classifyFields(document).keys()]).toEqual([document.body.lastChild]);
  });
});

describe('the submit button', () => {
  const others = ['Show password', 'Forgot password?', 'Sign in with Acme', 'Sign up', 'Cancel'];
  const decoys = others.map((text) => `<button>${text}</button>`).join('');
  test.each([
    ['among others', form(ACCOUNT + '<button id="it">Sign in</button>' + decoys), true],
    ['after others', form(ACCOUNT + decoys + '<input type="submit" value="Log in" id="it">'), true],
    ['of a first step', form(named('username') + '<button type="button" id="it">Next</button>'), true],
    [
      'with no form',
      `<div>${ACCOUNT}<button class="eye"></button><div role="button" id="it">Continue</div></div>`,
      true,
    ],
    ['in an unknown language', form(ACCOUNT + '<button id="it">Ingia</button>'), true],
    ['named by its form attribute', `<form id="a">${ACCOUNT}</form><button form="a" id="it">Go</button>`, true],
    [
      'below the form',
      `<dialog>${form(ACCOUNT)}<footer><button>Cancel</button><button id="it">Sign in</button></footer></dialog>`,
      true,
    ],
    ['not any of the others', `<h1>Sign in</h1><form id="login">${ACCOUNT}${decoys}</form>`, false],
    ['not an icon', form(ACCOUNT + '<button class="login-eye"></button>'), false],
    ['not one of two unknown', form(ACCOUNT + '<button>Ingia</button><button>Jisajili</button>'), false],
    ['not a tab above the fields', form('<button type="button">Sign in</button>' + ACCOUNT), false],
    ['not one in the next section', `${ACCOUNT}<h2>Your privacy</h2><button>OK</button>`, false],
    ['not a checkout', form(named('cardNumber', 'cvv'), 'Continue'), false],
  ])('%s', (_, html, isFound) => {
    document.body.innerHTML = html;
    expect(findSubmitButton(findForms(document)[0])?.outerHTML).toBe(
      isFound ? document.getElementById('it').outerHTML : undefined,
    );
  });
});

test.each([
  [ACCOUNT + '<input type="password" name="password2" class="away">', SIGN_IN],
  ['<input name="first_name" class="away">' + ACCOUNT + secret('Repeat password', 'class="away"'), SIGN_IN],
  ['<input name="user">' + secret('', 'class="away"').repeat(2), SIGN_IN],
])('fields that are not displayed do not turn a sign-in into a sign-up: %s', (inside, expected) => {
  document.body.innerHTML = form(inside, 'Continue');
  expect(formsOnPage({ isDisplayed: (field) => !field.matches('.away') })).toEqual([expected]);
});
