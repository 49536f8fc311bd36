import path from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../support/stack.ts';

/** What it sends comes from React's state, and its button is disabled until that has both values. */
const SOURCE = `
  import { useState } from 'react';
  import { createRoot } from 'react-dom/client';
  function SignIn() {
    const [email, setEmail] = useState('');
    const [password, setPassword] = useState('');
    return <form onSubmit={(event) => { event.preventDefault(); window.sent = [email, password]; }}>
      <label>Email <input type="email" value={email} onChange={(event) => setEmail(event.target.value)} /></label>
      <label>Password <input type="password" value={password} onChange={(event) => setPassword(event.target.value)} /></label>
      <button disabled={!email || !password}>Sign in</button>
    </form>;
  }
  createRoot(document.getElementById('root')).render(<SignIn />);`;

/** The script of a page that has an element `root`. */
export async function reactSignIn() {
  const { outputFiles } = await build({
    stdin: { contents: SOURCE, loader: 'jsx', resolveDir: path.join(ROOT, 'extension') },
    bundle: true,
    minify: true,
    jsx: 'automatic',
    write: false,
  });
  return outputFiles[0].text;
}
