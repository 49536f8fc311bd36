export default [`alter table alerts.alerts add column subject text`];
