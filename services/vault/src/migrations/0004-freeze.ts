export default [`alter table vault.vaults add column frozen_key_id integer, add column frozen_until timestamptz`];
