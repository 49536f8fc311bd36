export default [
  `alter table alerts.alerts add column occurrence text`,
  `update alerts.alerts set occurrence = key || ' 0'
    where kind in ('compromised_password', 'weak_password', 'reused_password', 'old_password', 'breached_site')`,
  // Critical findings were stored as high, and only their words tell them from the rest.
  `update alerts.alerts set particulars = particulars || '{"severity": "critical"}'
    where particulars is not null and (kind = 'ransomware_suspected'
      or particulars->>'description' ~ 'your statements and credit report|which attackers try first')`,
  // The digest of its severity, as the scans give it, so that a dismissal ends if the breach gets worse.
  `update alerts.alerts set occurrence = translate(
      encode(sha256(convert_to(' ' || (particulars->>'severity'), 'UTF8')), 'base64'), '+/=', '-_')
    where kind = 'data_breach'`,
  `create index on alerts.alerts (user_id, (particulars->>'cause')) where particulars->>'cause' is not null`,
];
