import { t } from '@lingui/core/macro';
import brokenShield from 'game-icon:broken-shield';
import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

interface ErrorBoundaryProps {
  children: ReactNode;
  /** Replaces the default error page, for an optional part of a page. */
  fallback?: ReactNode;
}

/** Shows a reload button, instead of a blank page, when a component throws. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      this.props.fallback ?? (
        <Notice
          icon={brokenShield}
          title={t`This page broke`}
          text={t`Your matches are safe on the server.`}
        >
          <Button className="primary" onClick={() => location.reload()}>
            {t`Reload`}
          </Button>
        </Notice>
      )
    );
  }
}
