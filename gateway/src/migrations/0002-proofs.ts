export default [`alter table gateway.transient_sessions add column proved_until timestamptz`];
