import { test as base, expect } from '@playwright/test';

/** Every browser test fails on a console error or an uncaught exception. */
export const test = base.extend({
  baseURL: process.env.TEXELSCOPE_URL,
  context: async ({ context }, use) => {
    const errors = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (event) => errors.push(event.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };
