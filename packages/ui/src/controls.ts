export { Checkbox, Segmented, Select, Slider, Switch } from 'antd';
