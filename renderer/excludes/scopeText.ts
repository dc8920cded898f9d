import type { Scope, SiteConfig } from '../../shared/site.ts';
import { namesInScope } from '../../shared/topology.ts';

export function scopeText({ applicationIds }: { applicationIds: Scope }, { applications }: SiteConfig): string {
  return namesInScope(applicationIds, applications)?.join(', ') ?? 'All';
}
