import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Button, ButtonBase, IconButton, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { SqlTable } from '../../shared/contract/sql.ts';
import { CODE_FONT } from './codeFont.ts';

type Insert = (name: string) => void;

const NAME = { display: 'block', width: '100%', textAlign: 'left', px: 0.5, py: 0.25, borderRadius: 1 };
const nameStyles = { ...NAME, ...CODE_FONT, overflowWrap: 'anywhere', '&:hover': { bgcolor: 'action.hover' } };

function Chevron({ isOpen }: { isOpen: boolean }): ReactNode {
  return <ChevronRight sx={{ fontSize: 16, rotate: isOpen ? '90deg' : 'none' }} />;
}

function TableEntry({ table, onInsert }: { table: SqlTable; onInsert: Insert }): ReactNode {
  const { name, description, columns } = table;
  const [isOpen, setOpen] = useState(false);
  return (
    <Stack direction="row" sx={{ alignItems: 'start' }}>
      <IconButton
        aria-label={`Columns of ${name}`}
        aria-expanded={isOpen}
        sx={{ p: 0.375 }}
        onClick={() => setOpen(!isOpen)}
      >
        <Chevron isOpen={isOpen} />
      </IconButton>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <ButtonBase sx={nameStyles} onClick={() => onInsert(name)}>
          <b>{name}</b>
        </ButtonBase>
        <Typography
          variant="caption"
          color="textSecondary"
          sx={{ display: 'block', px: 0.5, mb: 0.5, lineHeight: 1.35 }}
        >
          {description}
        </Typography>
        {isOpen &&
          columns.map((column) => (
            <ButtonBase key={column} sx={{ ...nameStyles, pl: 1.5 }} onClick={() => onInsert(column)}>
              {column}
            </ButtonBase>
          ))}
      </Box>
    </Stack>
  );
}

export function SchemaList({ tables, onInsert }: { tables: SqlTable[]; onInsert: Insert }): ReactNode {
  const [showsStorage, setShowsStorage] = useState(false);
  const entry = (table: SqlTable): ReactNode => <TableEntry key={table.name} table={table} onInsert={onInsert} />;
  return (
    <Paper component="aside" variant="outlined" aria-label="Schema" sx={{ width: 244, p: 0.75, overflow: 'auto' }}>
      {tables.filter(({ description }) => description).map(entry)}
      <Button
        color="inherit"
        aria-expanded={showsStorage}
        startIcon={<Chevron isOpen={showsStorage} />}
        sx={{ mt: 0.5, pl: 0.5 }}
        onClick={() => setShowsStorage(!showsStorage)}
      >
        Storage tables
      </Button>
      {showsStorage && (
        <>
          <Typography variant="caption" component="p" color="textSecondary" sx={{ pl: 3.25 }}>
            These may change with any version.
          </Typography>
          {tables.filter(({ description }) => !description).map(entry)}
        </>
      )}
    </Paper>
  );
}
