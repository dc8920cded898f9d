// CommonJS, because only `require` is at once synchronous, lazy and bundled.

/** @returns {{ pattern: string, description?: string, tags?: string[], instances: string[] }[]} */
module.exports = () => require('crawler-user-agents');
