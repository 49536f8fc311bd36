import { Dropdown as AntDropdown, type DropdownProps } from 'antd';

/** It fades in, because antd's slide moves the entries from under a quick click. */
export function Dropdown(props: DropdownProps) {
  return <AntDropdown transitionName="ant-fade" {...props} />;
}
