/**
 * What the rules say that a user should see, worked out without the services' code. One address and one vault login
 * belong to a mailbox and a social account, and the address may be monitored too.
 */

export const PASSWORDS = {
  'x9$Lq!72mZp#vR4t': [],
  'hT7!qv2-Lm9@xRk4': [],
  aaa1: ['weak_password'],
  aaa2: ['weak_password'],
  123456: ['weak_password', 'compromised_password'],
  password1: ['weak_password', 'compromised_password'],
};
/** What a breach exposed, by the severity that it gives. */
export const EXPOSED = { low: ['Names'], high: ['Passwords'], critical: ['Passwords', 'Credit cards'] };

const SEVERITY = {
  compromised_password: 'critical',
  weak_password: 'high',
  reused_password: 'high',
  two_factor_off: 'high',
  unfamiliar_sign_in: 'medium',
};
export const WEIGHT = { low: 1, medium: 2, high: 3, critical: 4 };

export const isBreach = (name) => !(name in SEVERITY);
const isPast = (name) => isBreach(name) || name === 'unfamiliar_sign_in';

export class Model {
  password = 'x9$Lq!72mZp#vR4t';
  isReused = false;
  isMonitored = true;
  isSourceUp = true;
  isLookUpGood = true;
  /** Severities by name: what the source has, and what it last said. */
  listed = new Map();
  known = new Map();
  archived = new Set();
  #marks = new Set();
  #dismissed = new Set();

  get passwordProblems() {
    return [...PASSWORDS[this.password], ...(this.isReused ? ['reused_password'] : [])];
  }

  /** A mark on a breach holds in every tab, and any other in its own. */
  #markOf = (tab, name) => (isBreach(name) ? name : `${tab} ${name}`);

  #forget(name) {
    for (const tab of ['email', 'social']) this.#marks.delete(this.#markOf(tab, name));
  }

  /** All that a tab's checks still find. */
  findings(tab) {
    const names = {
      email: [...this.known.keys(), ...this.passwordProblems],
      social: [...this.known.keys(), ...this.passwordProblems, ...this.archived],
      darkWeb: this.isMonitored ? [...this.known.keys()] : [],
    }[tab];
    return names.sort().map((name) => {
      const isMarked = this.#marks.has(this.#markOf(tab, name));
      const severity = SEVERITY[name] ?? this.known.get(name);
      return { name, severity, isMarked, isCounted: !(isMarked && isPast(name)) };
    });
  }

  /** Each problem once. Password Health has no marks, so its alerts last until they are dismissed. */
  #problems(isListed) {
    const all = [...this.findings('email'), ...this.findings('social')];
    const listed = all.filter((each) => isListed(each) || this.passwordProblems.includes(each.name));
    return [...new Set(listed.map(({ name, severity }) => `${name} ${severity}`))].sort();
  }

  get recommendations() {
    return this.#problems(({ isCounted }) => isCounted);
  }

  get alerts() {
    return this.#problems(({ isMarked }) => !isMarked).filter((each) => !this.#dismissed.has(each.split(' ')[0]));
  }

  setPassword(password, isReused) {
    const before = this.passwordProblems;
    const isAnother = password !== this.password;
    Object.assign(this, { password, isReused });
    for (const name of before) if (isAnother || !this.passwordProblems.includes(name)) this.#forget(name);
    if (isAnother)
      for (const name of Object.keys(SEVERITY).filter((each) => each.endsWith('_password')))
        this.#dismissed.delete(name);
  }

  lookUp() {
    this.isLookUpGood = this.isSourceUp;
    if (!this.isSourceUp) return;
    for (const [name, severity] of this.listed) {
      if (this.known.get(name) === severity) continue;
      this.#forget(name);
      this.#dismissed.delete(name);
    }
    this.known = new Map(this.listed);
  }

  /** `isFound` is undefined where the archive does not tell. */
  readArchive(name, isFound) {
    if (isFound) this.archived.add(name);
    const isSettled = !isPast(name) || this.#marks.has(this.#markOf('social', name));
    if (isFound === false && isSettled && this.archived.delete(name)) this.#forget(name);
  }

  mark(tab, name, isMarked) {
    this.#marks[isMarked ? 'add' : 'delete'](this.#markOf(tab, name));
  }

  dismiss(name, isDismissed) {
    this.#dismissed[isDismissed ? 'add' : 'delete'](name);
  }
}
