import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ADMIN_MIGRATIONS } from './admin/schema.ts';
import { ensureCrawlerFile } from './crawlers/crawlerFile.ts';
import { checkDatabase, openDatabase, type DatabaseFormat, type Db } from './database.ts';
import { WAREHOUSE_MIGRATIONS } from './warehouse/schema/migrations.ts';

// The IDs spell "WnwA" and "WnwW".
const ADMIN: DatabaseFormat = { applicationId: 0x576e7741, migrations: ADMIN_MIGRATIONS };
const WAREHOUSE: DatabaseFormat = { applicationId: 0x576e7757, migrations: WAREHOUSE_MIGRATIONS };

/** A folder with admin.db, warehouse.db and Crawler.ini, which are created on first use. */
export class Workspace {
  readonly directory: string;
  readonly crawlerFile: string;
  readonly admin: Db;
  readonly warehouse: Db;

  constructor(directory: string) {
    this.directory = resolve(directory);
    this.crawlerFile = join(this.directory, 'Crawler.ini');
    const adminFile = join(this.directory, 'admin.db');
    const warehouseFile = join(this.directory, 'warehouse.db');
    mkdirSync(this.directory, { recursive: true });

    // Crawler.ini is made last. Before it, an empty database is one that another process is just creating.
    const mayBeEmpty = !existsSync(this.crawlerFile);
    checkDatabase(adminFile, ADMIN, { mayBeEmpty });
    checkDatabase(warehouseFile, WAREHOUSE, { mayBeEmpty });

    this.admin = openDatabase(adminFile, ADMIN);
    this.warehouse = openDatabase(warehouseFile, WAREHOUSE);
    ensureCrawlerFile(this.crawlerFile);
  }

  close(): void {
    this.warehouse.close();
    this.admin.close();
  }
}
