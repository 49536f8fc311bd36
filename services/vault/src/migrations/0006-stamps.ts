export default [`alter table vault.findings add column stamp integer not null default 0`];
