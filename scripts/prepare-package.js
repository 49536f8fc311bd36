// npm runs this before it packs Holdfast, which it also does to install from a git URL.
const { env } = process;

// So does pnpm, in the very install that the build starts with.
if (!env.npm_config_user_agent?.startsWith('pnpm')) {
  // The options of the install that asked for Holdfast, such as --global, would also apply to our own install.
  for (const name of Object.keys(env))
    if (/^npm_config_(global|location|(local_|global_)?prefix|omit|dry_run)$/i.test(name))
      Reflect.deleteProperty(env, name);
  const { ensureBuilt, ensureKitBuilt } = await import('./lib/prepare.js');
  ensureBuilt();
  ensureKitBuilt();
}

export {};
