import { createTheme } from '@mui/material';

const small = { defaultProps: { size: 'small' } } as const;
const focusRing = { outline: '2px solid var(--mui-palette-primary-main)', outlineOffset: 1 };
const insetFocusRing = { '&.Mui-focusVisible': { outlineOffset: -2 } };

export const theme = createTheme({
  cssVariables: { colorSchemeSelector: 'media' },
  colorSchemes: {
    // MUI's own status colours fall short of a 4.5:1 contrast on these backgrounds.
    light: {
      palette: {
        primary: { main: '#0f766e' },
        warning: { main: '#a84a00' },
        success: { main: '#1f6a25' },
        info: { main: '#01629b' },
        error: { main: '#b91c1c' },
        action: { active: 'rgba(0, 0, 0, 0.6)' },
        background: { default: '#f6f7f8', paper: '#ffffff' },
      },
    },
    dark: {
      palette: {
        primary: { main: '#4fd1c0' },
        success: { main: '#8fdc94' },
        error: { main: '#ff9c94' },
        background: { default: '#14171a', paper: '#1d2125' },
      },
    },
  },
  shape: { borderRadius: 6 },
  typography: {
    fontFamily: '"Segoe UI", -apple-system, "Noto Sans", system-ui, sans-serif',
    h1: { fontSize: 21, fontWeight: 600 },
    h2: { fontSize: 15, fontWeight: 600 },
    h6: { fontSize: 17, fontWeight: 600 },
    body1: { fontSize: 13.5 },
    body2: { fontSize: 13 },
    button: { textTransform: 'none', fontWeight: 600 },
  },
  components: {
    MuiCssBaseline: { styleOverrides: { body: { fontVariantNumeric: 'tabular-nums' } } },
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { size: 'small', disableElevation: true },
      styleOverrides: { root: { whiteSpace: 'nowrap', flexShrink: 0, paddingInline: 12 } },
    },
    MuiCheckbox: { ...small, styleOverrides: { root: { padding: 5 } } },
    MuiRadio: { ...small, styleOverrides: { root: { padding: 5 } } },
    MuiFormControlLabel: { styleOverrides: { root: { marginLeft: -6 } } },
    MuiTextField: small,
    MuiAutocomplete: small,
    MuiIconButton: small,
    MuiChip: { defaultProps: { size: 'small', variant: 'outlined' } },
    MuiTable: small,
    MuiTab: { styleOverrides: { root: { minHeight: 38, ...insetFocusRing } } },
    MuiTabs: { styleOverrides: { root: { minHeight: 38 } } },
    MuiMenuItem: { styleOverrides: { root: insetFocusRing } },
    MuiAccordionSummary: { styleOverrides: { root: insetFocusRing } },
    // Without a graphics card, as over Remote Desktop, animation takes processor time from an import.
    MuiLinearProgress: { styleOverrides: { bar1: { transition: 'none' } } },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    MuiAlert: { styleOverrides: { root: { paddingBlock: 0, flexShrink: 0, overflowWrap: 'anywhere' } } },
    MuiStack: { defaultProps: { useFlexGap: true } },
  },
});
