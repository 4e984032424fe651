import './site-header.css';
import banner from 'game-icon:knight-banner';
import soundOff from 'game-icon:speaker-off';
import soundOn from 'game-icon:speaker';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { isReconnecting } from '../net/connection.ts';
import { useStore } from '../net/store.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { isMuted } from '../ui/sound.ts';
import { ShareLink } from './ShareLink.tsx';

export function SiteHeader(): ReactNode {
  const [location] = useLocation();
  const [isSharing, setSharing] = useState(false);
  const muted = useStore(isMuted);
  const reconnecting = useStore(isReconnecting);
  const current = (isCurrent: boolean): 'page' | undefined => (isCurrent ? 'page' : undefined);

  return (
    <header className="site-header">
      <Link href="/" className="brand">
        <Icon outline={banner} />
        Muster
      </Link>
      <nav aria-label="Site">
        <Link href="/" className="roomy-only" aria-current={current(location === '/')}>
          Play
        </Link>
        <Link href="/rules" aria-current={current(location.startsWith('/rules'))}>
          Rules
        </Link>
      </nav>
      <button
        type="button"
        className="button quiet square"
        aria-label="Mute"
        aria-pressed={muted}
        onClick={() => isMuted.set(!muted)}
      >
        <Icon outline={muted ? soundOff : soundOn} />
      </button>
      <button type="button" className="button share" onClick={() => setSharing(true)}>
        Share
      </button>
      {isSharing && (
        <Dialog title="Share this page" onClose={() => setSharing(false)}>
          <ShareLink path={location} label="Link to this page" />
        </Dialog>
      )}
      <div role="status">
        {reconnecting && (
          <p className="reconnecting">
            <span className="pulse" aria-hidden="true">
              ●
            </span>{' '}
            Reconnecting…
          </p>
        )}
      </div>
    </header>
  );
}
