/** The kinds of alert that services raise. `ALERT_KINDS` in `security-core` has the wording of each. */
export type AlertKindName =
  | 'compromised_password'
  | 'weak_password'
  | 'reused_password'
  | 'old_password'
  | 'password_recovered'
  | 'recovery_missed'
  | 'temporary_password_expired'
  | 'breached_site'
  | 'data_breach'
  | 'email_health'
  | 'social_media'
  | 'malware_found'
  | 'vpn_allowance'
  | 'ransomware_suspected'
  | 'new_device'
  | 'server_restored'
  | 'vault_exported';
