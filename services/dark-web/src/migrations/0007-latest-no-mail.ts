export default [`create index on dark_web.confirmations (asked_at) where state = 'no-mail'`];
