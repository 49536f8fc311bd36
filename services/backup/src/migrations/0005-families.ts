export default [`alter table backup.snapshots add column family text`];
