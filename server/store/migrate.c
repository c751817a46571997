#include "server/store/migrate.h"

#include <stdio.h>

SchemaAge migrate_compare(Database *database, size_t migration_count)
{
    int64_t application = database_run(database, "PRAGMA application_id", NO_PARAMS);
    int64_t version = database_run(database, "PRAGMA user_version", NO_PARAMS);
    if (application == 0 && version == 0 &&
        database_run(database, "SELECT count(*) FROM sqlite_master", NO_PARAMS) == 0)
        return SCHEMA_OLDER;
    if (application != MIGRATE_APPLICATION_ID || version < 1)
        return SCHEMA_FOREIGN;
    if (version == (int64_t)migration_count)
        return SCHEMA_CURRENT;
    return version < (int64_t)migration_count ? SCHEMA_OLDER : SCHEMA_NEWER;
}

void migrate_apply(Database *database, const EmbeddedFile *migrations, size_t count)
{
    size_t version = (size_t)database_run(database, "PRAGMA user_version", NO_PARAMS);
    for (; version < count; version++)
        database_script(database, (const char *)migrations[version].bytes);
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             MIGRATE_APPLICATION_ID, (int)count);
    database_script(database, stamp);
}
