export default [
  `alter table alerts.alerts add column occurrence text`,
  `update alerts.alerts set occurrence = key || ' 0'
    where kind in ('compromised_password', 'weak_password', 'reused_password', 'old_password', 'breached_site')`,
  `update alerts.alerts set occurrence = '' where kind = 'malware_found'`,
  `create index on alerts.alerts (user_id, (particulars->>'cause')) where particulars->>'cause' is not null`,
];
