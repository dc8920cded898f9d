import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { checkDomain } from '../../shared/topology.ts';
import { KeyRingSection } from '../keys/KeyRingSection.tsx';
import type { Parsed } from '../ui/ParsedField.tsx';
import { parseChecked, splitList } from '../ui/parsers.ts';
import { Section } from '../ui/Section.tsx';
import type { EditorProps } from './draft.ts';
import { NameList } from './NameList.tsx';
import { parseNames } from './parseNames.ts';
import { ChoiceSetting, NumberSetting, TextSetting, TickSetting } from './settingFields.tsx';

function parseDomains(text: string): Parsed<string[]> {
  const parsed = parseChecked(() => splitList(text).map(checkDomain));
  return 'value' in parsed ? parseNames(parsed.value.join()) : parsed;
}

export function InferencesTab(tab: EditorProps): ReactNode {
  return (
    <>
      <Section title="Visits">
        <Stack direction="row" spacing={2}>
          <Stack spacing={0.5} sx={{ flex: 1 }}>
            <NumberSetting
              tab={tab}
              name="visitTimeoutMinutes"
              label="Minutes of idle time to allow before visit ends"
            />
            <TickSetting
              tab={tab}
              name="externalReferrerStartsVisit"
              label="A referrer from outside the site starts a visit"
            />
          </Stack>
          <TextSetting
            tab={tab}
            name="siteDomains"
            label="The site's own domains"
            helperText="Such as example.com. Referrers from these and their subdomains are not outside."
            parse={parseDomains}
            sx={{ flex: 1 }}
          />
        </Stack>
      </Section>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 300px', gap: 2.5, flex: 1 }}>
        <Section title="Users" help="Tried in this order, then the client address and agent.">
          <Stack spacing={0.75} sx={{ mt: -1 }}>
            <TickSetting
              tab={tab}
              name="useTicketCookies"
              label="Use Commerce Server identification cookies for inferences"
            />
            <Stack spacing={0.5} sx={{ ml: 3, mt: 0.5 }}>
              <Stack spacing={1.5}>
                <TextSetting tab={tab} name="ticketCookies" label="Ticket cookie names" parse={parseNames} />
                <ChoiceSetting
                  tab={tab}
                  name="ticketEncoding"
                  label="Ticket encoding"
                  labels={{ encrypted: 'Encrypted', plain: 'Plain: the value is the user ID' }}
                />
              </Stack>
              <TickSetting
                tab={tab}
                name="trustQueryTickets"
                label="Trust tickets in the query string to name a registered user"
              />
            </Stack>
            <TickSetting tab={tab} name="useCustomCookies" label="Use custom cookie identifiers" />
            <Box sx={{ ml: 3, mt: 0.5 }}>
              <NameList
                label="Custom cookies"
                inputLabel="Cookie name"
                names={tab.site.settings.customCookies}
                empty="None. Add a cookie that stays with one visitor, such as _ga."
                height={40}
                parse={parseNames}
                onChange={(customCookies) => tab.onChange({ settings: { customCookies } })}
              />
            </Box>
            <TickSetting tab={tab} name="useUserNames" label="Use usernames for inferences" />
          </Stack>
        </Section>
        <KeyRingSection {...tab} />
      </Box>
    </>
  );
}
