export default [`alter table vault.vaults add column frozen_key_id bigint, add column frozen_until timestamptz`];
