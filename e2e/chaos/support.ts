/** For `catch`: ignores an error with one of these codes. */
export const isOneOf = (codes) => (error) => {
  if (!codes.includes(error.code)) throw error;
};

/** Resolves once the client is in no unfinished match. */
export const idle = (client) =>
  client.until((resolve) => {
    const check = () =>
      void client.request('server:time', {}).then(
        () => client.matches.size === 0 && resolve(),
        () => {},
      );
    check();
    return { match: ({ phase }) => phase === 'finished' && check(), connect: check };
  });
