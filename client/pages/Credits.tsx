import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { BASE_PATH } from '../net/address.ts';

export function Credits(): ReactNode {
  return (
    <footer className="muted">
      <small>
        <Trans>
          Icons from <a href="https://game-icons.net">game-icons.net</a> under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, recoloured.
          Alegreya, Cinzel and Inter under the SIL Open Font License.{' '}
          <a href={`${BASE_PATH}/licenses.txt`}>Licences</a>.
        </Trans>
      </small>
    </footer>
  );
}
