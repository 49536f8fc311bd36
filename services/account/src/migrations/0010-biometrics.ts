export default [
  `alter table account.devices
    add column password_at timestamptz,
    add column biometric_proof_hash bytea,
    add column biometric_share bytea`,
];
