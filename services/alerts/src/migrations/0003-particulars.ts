export default [`alter table alerts.alerts add column particulars jsonb`];
