/* The schema's versions. A database's user_version counts the migrations that it has had. */
#ifndef RACE24_SERVER_STORE_MIGRATE_H
#define RACE24_SERVER_STORE_MIGRATE_H

#include "common/base/embedded.h"
#include "server/store/database.h"

/* The files of migrations/, in order. */
extern const EmbeddedFile store_migrations[];
extern const size_t store_migrations_count;

enum { MIGRATE_APPLICATION_ID = 0x52616365 }; /* "Race" */

typedef enum { SCHEMA_CURRENT, SCHEMA_OLDER, SCHEMA_NEWER, SCHEMA_FOREIGN } SchemaAge;

/* Writes nothing. An empty database is older. */
SchemaAge migrate_compare(Database *database, size_t migration_count);

/* Applies the migrations that an older database lacks, within the caller's transaction. */
void migrate_apply(Database *database, const EmbeddedFile *migrations, size_t count);

#endif
