import { ignore, type Layout, LOGIN_COLUMNS, tags, time } from '../table/columns.ts';

export const KEEPASSXC: Layout = {
  format: 'KeePassXC CSV',
  needs: ['group', 'title', 'username', 'password', 'url'],
  columns: {
    ...LOGIN_COLUMNS,
    group(draft, path) {
      // Every path starts with the database's top group, which the user may have renamed.
      const below = path.split('/').slice(1);
      if (below[0] === 'Recycle Bin') draft.isTrashed = true;
      else if (below.length > 0) draft.tags.push(below.join('/'));
      else if (!/^(Root|Passwords)$/.test(path)) draft.tags.push(path);
    },
    tags,
    icon: ignore,
    created: time('createdAt'),
    lastmodified: time('savedAt'),
  },
};
