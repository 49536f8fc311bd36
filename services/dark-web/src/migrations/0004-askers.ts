export default [`alter table dark_web.source_calls add column asker text`];
