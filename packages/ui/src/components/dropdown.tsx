import { Dropdown as AntDropdown, type DropdownProps } from 'antd';

/** It appears at once, because antd's slide moves the entries from under a quick click. */
export function Dropdown(props: DropdownProps) {
  return <AntDropdown transitionName="" {...props} />;
}
