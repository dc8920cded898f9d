import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ADMIN_MIGRATIONS } from './admin/schema.ts';
import { ensureCrawlerFile } from './crawlers/crawlerFile.ts';
import { openDatabase, type Db } from './database.ts';
import { WAREHOUSE_MIGRATIONS } from './warehouse/schema/migrations.ts';

/** A folder with admin.db, warehouse.db and Crawler.ini, which are created on first use. */
export class Workspace {
  readonly directory: string;
  readonly crawlerFile: string;
  readonly admin: Db;
  readonly warehouse: Db;

  constructor(directory: string) {
    this.directory = resolve(directory);
    mkdirSync(this.directory, { recursive: true });
    this.admin = openDatabase(join(this.directory, 'admin.db'), ADMIN_MIGRATIONS);
    this.warehouse = openDatabase(join(this.directory, 'warehouse.db'), WAREHOUSE_MIGRATIONS);
    this.crawlerFile = join(this.directory, 'Crawler.ini');
    ensureCrawlerFile(this.crawlerFile);
  }

  close(): void {
    this.warehouse.close();
    this.admin.close();
  }
}
