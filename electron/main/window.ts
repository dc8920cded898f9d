import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { assetPath, builtPath } from './appFiles.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { PAGE_URL } from './security.ts';

const FIRST_SIZE = { width: 1200, height: 800 };

/** The screen that the window was last on may be smaller now, or gone. */
function onScreen(saved: Rectangle | undefined): Rectangle {
  const area = (saved ? screen.getDisplayMatching(saved) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min((saved ?? FIRST_SIZE).width, area.width);
  const height = Math.min((saved ?? FIRST_SIZE).height, area.height);
  const place = (wanted: number | undefined, start: number, room: number): number =>
    wanted === undefined ? start + Math.round(room / 2) : Math.min(Math.max(wanted, start), start + room);
  return {
    width,
    height,
    x: place(saved?.x, area.x, area.width - width),
    y: place(saved?.y, area.y, area.height - height),
  };
}

export function createWindow(): BrowserWindow {
  const { bounds, isMaximized } = readPreferences();
  const window = new BrowserWindow({
    title: 'Winnow',
    icon: assetPath('icon.png'),
    ...onScreen(bounds),
    minWidth: 900,
    minHeight: 600,
    show: false,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171a' : '#f6f7f8',
    webPreferences: {
      preload: builtPath('preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => {
    if (isMaximized) window.maximize();
    window.show();
  });
  window.on('close', () => savePreferences({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }));
  void window.loadURL(PAGE_URL);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}
