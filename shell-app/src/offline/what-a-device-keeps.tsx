/** For every dialog that signs out other browsers. */
export function WhatADeviceKeeps() {
  return (
    <p>
      A device that never connects again keeps its copy of your vault, and the master password that it last saw still
      opens that copy. If someone else may have both, change the passwords in your vault too.
    </p>
  );
}
