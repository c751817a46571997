#include "tests/test.h"

#include <stdio.h>
#include <string.h>

#include "common/base/rng.h"
#include "common/text/name.h"
#include "common/text/text.h"
#include "tests/unit/import/lists.h"

#define FORTY "Abcdefghij Abcdefghij Abcdefghij Abcdefg"
#define THREE "Zoë Müller|Bo Li|Ana Ruiz"

typedef struct {
    Bytes file;
    const char *expected; /* names with |, each with #id and @group; or the refusal's key */
    int skipped, warnings;
} Case;

#define UNDER(headings, separator)                                                               \
    {                                                                                            \
        FILE_OF(headings "\nZoë" separator "Müller\nBo" separator "Li\nAna" separator "Ruiz\n"), \
            THREE, 0, 0                                                                          \
    }
#define WHOLE_UNDER(heading)                                            \
    {                                                                   \
        FILE_OF(heading "\nZoë Müller\nBo Li\nAna Ruiz\n"), THREE, 0, 0 \
    }
#define TURNED_UNDER(heading)                                                   \
    {                                                                           \
        FILE_OF(heading ";Nr\nMüller Zoë;1\nLi Bo;2\nRuiz, Ana;3"), THREE, 0, 0 \
    }

/* clang-format off */
static const Case headings[] = {
    UNDER("FIRST NAME,LAST NAME", ","), UNDER("first_name\tlast_name", "\t"),
    UNDER("First,Last", ","), UNDER("Forename, Surname", ", "), UNDER("Name;Surname", ";"),
    UNDER("Given name(s)|Family name*", "|"), UNDER("Student First Name,Student's last name", ","),
    UNDER("STUDENTFIRSTNAME,STUDENTLASTNAME", ","), UNDER("Legal Forename,Legal Surname", ","),
    UNDER("Prénom 1;Nom de naissance", ";"), UNDER("Preferred first name,Preferred surname", ","),
    UNDER("Vorname;Name", ";"), UNDER("Rufname;Familienname", ";"), UNDER("PRÉNOM;NOM", ";"),
    UNDER("Prenom;Nom de famille", ";"), UNDER("Prénom de l'élève;Nom de l’élève", ";"),
    UNDER("Nombre;Apellido(s)", ";"), UNDER("Nome;Cognome", ";"), UNDER("Nome,Sobrenome", ","),
    UNDER("Voornaam;Achternaam", ";"), UNDER("Förnamn;Efternamn", ";"), UNDER("Imię;Nazwisko", ";"),
    UNDER("Fornavn;Etternavn", ";"), UNDER("Etunimi;Sukunimi", ";"), UNDER("Jméno;Příjmení", ";"),
    UNDER("Keresztnév;Vezetéknév", ";"), UNDER("Prenume;Nume", ";"), UNDER("Adı;Soyadı", ";"),
    UNDER("ИМЯ;ФАМИЛИЯ", ";"), UNDER("Όνομα;Επώνυμο", ";"), UNDER("sep=;\nFirst;Last", ";"),
    WHOLE_UNDER("name"), WHOLE_UNDER("Students"), WHOLE_UNDER("Full Name"), WHOLE_UNDER("Schüler/in"),
    WHOLE_UNDER("Schülername"), WHOLE_UNDER("Élève"), WHOLE_UNDER("Alumno/a"), WHOLE_UNDER("Naam"),
    WHOLE_UNDER("Nombre y apellidos"), WHOLE_UNDER("Imię i nazwisko"), WHOLE_UNDER("Pupil's name:"),
    WHOLE_UNDER("Vor- und Nachname"), WHOLE_UNDER("姓名"),
    TURNED_UNDER("Name, Vorname"), TURNED_UNDER("Nom Prénom"), TURNED_UNDER("Apellidos y nombre"),
    TURNED_UNDER("Cognome e nome"), TURNED_UNDER("Last name, First name"),
};

static const Case tables[] = {
    {FILE_OF("Nr;Klasse;Name;Vorname;Schüler-ID;Geburtsdatum\n1;5B;Müller;Zoë;007;1.2.2015\n"),
     "Zoë Müller#007@5B", 0, 0},
    {FILE_OF("Class,Team,Student number,Name\n5B,Red,=\"007\",Bo Li\n"), "Bo Li#007@Red", 0, 0},
    {FILE_OF("Name,First name\nZoë Müller,Zoë\nBo Li,Bo\nAna Ruiz,Ana\n"), THREE, 0, 0},
    {FILE_OF("Name,First name,Last name\nbli,Bo,Li\ncher,Cher,\n"), "Bo Li|Cher", 0, 1},
    {FILE_OF("Nom d'usage;Prénom\nLi;Bo\n"), "Bo Li", 0, 0},
    {FILE_OF("Parent name,Student name\nMa Li,Bo Li\n"), "Bo Li", 0, 0},
    {FILE_OF("Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Smit\n"),
     "Jan van der Berg|Eva Smit", 0, 0},
    {FILE_OF("Primer apellido;Segundo apellido;Nombre\nGarcía;López;Ana María\n"),
     "Ana María García López", 0, 0},
    {FILE_OF("姓,名,班级\n李,波,五班\n王,小明,五班\n"), "李波@五班|王小明@五班", 0, 0},
    {FILE_OF("Élève;Sexe\nMÜLLER Zoë;F\nDE LA TOUR Jean Paul;M\n"), "Zoë MÜLLER|Jean Paul DE LA TOUR", 0, 0},
    {FILE_OF("Nom Prénom\nDe La Tour Jean\n"), "De La Tour Jean", 0, 1},
    {FILE_OF("Name\nMüller, Zoë\n\"Li, Bo\"\nAna Ruiz,\n"), THREE, 0, 0},
    {FILE_OF("\"First,Last\"\n\"Zoë,Müller\"\n"), "Zoë Müller", 0, 0},
    {FILE_OF("Name,Note\n\"Bo \"\"Ace\"\" Li\",\"two\nlines, here\"\n\"Cy\" Young,\n"),
     "Bo \"Ace\" Li|\"Cy\" Young", 0, 0},
    {FILE_OF("Hill School\nTeacher:;Ms Day\nPupils;\n\n;Name;Group\n;Bo Li;A\n;Name;Group\n;Total: 1;\n"),
     "Bo Li@A", 5, 0},
    {FILE_OF("First,Last,Email\nBo,Li,b@example.org\nCher,,c@example.org\n,,x@example.org\n"
             "Printed 2 Sep 2024,,\n"), "Bo Li|Cher", 2, 1},
    {FILE_OF("Name;Rolle;Status\nBo Li;Schüler;aktiv\nAnn Day;Lehrer;aktiv\nCy Old;;Withdrawn\n"),
     "Bo Li", 2, 0},
    {FILE_OF("Nachname,Vorname,E-Mail,Test\nPunktzahl,,,10\nCher,,c@example.org,9\nLi,Bo,,\n"),
     "Cher|Bo Li", 1, 1},
    {FILE_OF("Name,Role\nBo Li,Student\nAnn Day,Co-Teacher\n"), "Bo Li", 1, 0},
    {FILE_OF("Name,ID\nBo Li,1\nBo Li,1\nBo Li,2\n"), "Bo Li#1|Bo Li#2", 1, 1},
    {FILE_OF("Name,ID\nBo Li,1.2E+11\nAna Ruiz,1.2E+11\nCy,7\n"), "Bo Li|Ana Ruiz|Cy", 0, 1},
    {FILE_OF("Name,Name\nBo Li,Ana Ruiz\n"), "Bo Li|Ana Ruiz", 0, 1},
    {FILE_OF("Name,Email,Name\nBo Li,b@example.org,Ma Li\n"), "Bo Li", 0, 1},
    {FILE_OF("School id,Student id,Name\n7,1,Bo Li\n7,2,Ana Ruiz\n"), "Bo Li#1|Ana Ruiz#2", 0, 0},
    {FILE_OF("Alumno/a,Estado,Curso,Unidad\nBo Li,,5,5A\nCy Old,Anulada,5,5A\n"), "Bo Li@5A", 1, 0},
    {FILE_OF("First,Last\nTom Jr.,King\nNaosuke,Ii\n"), "Tom King Jr.|Naosuke Ii", 0, 0},
    {FILE_OF("Name,Group\nLi, Bo,Red\nAna Ruiz,Red\n"), "Ana Ruiz@Red", 1, 0},
    {FILE_OF("| Name | Group |\n|---|---|\n| Bo Li | A |\n"), "Bo Li@A", 1, 0},
    {FILE_OF("```csv\nName,Group\nBo Li,A\n```\n"), "Bo Li@A", 2, 0},
};

static const Case without_headings[] = {
    {FILE_OF("Zoë Müller\rBo Li\rAna Ruiz"), THREE, 0, 0},
    {FILE_OF("Müller, Zoë\r\nLi, Bo\r\nRuiz, Ana\r\n"), THREE, 0, 0},
    {FILE_OF("\"Müller, Zoë\"\n\"Li, Bo\"\n\"Ruiz,Ana\"\n"), THREE, 0, 0},
    {FILE_OF("Müller, Zoë;\nLi, Bo;\nRuiz, Ana;\n"), THREE, 0, 0},
    {FILE_OF("Zoë Müller\nLi, Bo\nAna Ruiz\n"), THREE, 0, 0},
    {FILE_OF("Zoë Müller\nLi, Bo\nRuiz, Ana\n"), THREE, 0, 0},
    {FILE_OF("Li, Bo\nLi, Mei\nLi, Yan\n"), "Bo Li|Mei Li|Yan Li", 0, 0},
    {FILE_OF("Li, Ana\nRuiz, Ana\nBen Day\nEve Fox\n"), "Ana Li|Ana Ruiz|Ben Day|Eve Fox", 0, 0},
    {FILE_OF("García López, Ana\nde la Cruz, Juan José\n"), "Ana García López|Juan José de la Cruz", 0, 0},
    {FILE_OF("King, Jr., Tom\nDay, Al, III\nJo Fox, Jr.\n"), "Tom King Jr.|Al Day III|Jo Fox Jr.", 0, 0},
    {FILE_OF("King, Tom, Jr.\nLi, Bo\nJo Fox, Jr.\n"), "Tom King Jr.|Bo Li|Jo Fox Jr.", 0, 0},
    {FILE_OF("Jo Fox, Jr.\nLi, Bo\nRuiz, Ana\n"), "Jo Fox Jr.|Bo Li|Ana Ruiz", 0, 0},
    {FILE_OF("Last, Anna\nLi, Bo\nStudent, Test\n"), "Anna Last|Bo Li", 1, 0},
    {FILE_OF("Class 5B\nMrs Day's class\n\nZoë Müller\nBo Li\nAna Ruiz\n\nTotal: 3\n"), THREE, 3, 0},
    {FILE_OF("Class list\nMüller, Zoë\nLi, Bo\nRuiz, Ana\n"), THREE, 1, 0},
    {FILE_OF("1. Zoë Müller\n2) Bo Li\n3 Ana Ruiz\n"), THREE, 0, 0},
    {FILE_OF("• Zoë Müller\n- Bo Li\n\tAna\xC2\xA0Ruiz <a@example.org>\n"), THREE, 0, 0},
    {FILE_OF("1\tZoë Müller\t9\n2\tBo Li\t7\n3\tAna Ruiz\t8\n"), THREE, 0, 0},
    {FILE_OF("Robins\n1;Müller, Zoë\n2;Li, Bo\n3;Ruiz, Ana\n"), THREE, 1, 0},
    {FILE_OF("Zoë Müller,z@example.org\nBo Li,b@example.org\nAna Ruiz,\n"), THREE, 0, 0},
    {FILE_OF("Zoë Müller,Red\nBo Li,Red\nAna Ruiz,Blue\n"), "Zoë Müller@Red|Bo Li@Red|Ana Ruiz@Blue", 0, 0},
    {FILE_OF("5B,10417,Bo Li\n5B,10418,Ana Ruiz\n"), "Bo Li#10417@5B|Ana Ruiz#10418@5B", 0, 0},
    {FILE_OF("MÜLLER;Zoë\nLI;Bo\n"), "Zoë MÜLLER|Bo LI", 0, 0},
    {FILE_OF("AJ Fox\nBo Li\nAna Ruiz\n"), "AJ Fox|Bo Li|Ana Ruiz", 0, 0},
    {FILE_OF("Name on badge\nBo Li\n"), "Bo Li", 1, 0},
    {FILE_OF("Enw,Email\nBo Li,b@example.org\n"), "Bo Li", 1, 0},
    {FILE_OF("Enw;Marc\nBo Li;7\nAna Ruiz;8\n"), "Bo Li|Ana Ruiz", 1, 0},
    {FILE_OF("Zoë Müller, Bo Li, Ana Ruiz"), THREE, 0, 1},
    {FILE_OF("Pupil 001\nPupil 002\n"), "Pupil 001|Pupil 002", 0, 0},
    {FILE_OF("Ada\nZak S\nAdi\n李\n😀\n=1+1\n"), "Ada|Zak S|Adi|李|😀|=1+1", 0, 1},
    {FILE_OF("Bo Li\nAna Ruiz\nbo  li\nb@example.org\n"), "Bo Li|Ana Ruiz|bo li", 1, 1},
    {FILE_OF("Bo Li\n" FORTY FORTY "s\n"), "Bo Li", 1, 0},
};

static const Case school_systems[] = {
    /* Untis */
    {FILE_OF("name\tlongName\tforeName\tklasse.name\tid\nLiBo\tLi\tBo\t5b\t412\n"), "Bo Li#412@5b", 0, 0},
    {FILE_OF("Langname;Vorname;Kurzname\nLi;Bo;LiBo\n"), "Bo Li", 0, 0},
    /* Teams */
    {FILE_OF("Title\tMaths\n\n2. Participants\nName\tEmail\tRole\nAnn Day\t\tOrganizer\n"
             "Li, Bo (Guest)\t\tAttendee\n\n3. Activities\nName\tRole\nBo Li\tAttendee\n"), "Bo Li", 6, 0},
    /* OneRoster, Moodle, Blackboard */
    {FILE_OF("status,enabledUser,givenName,familyName\n,true,Bo,Li\n,false,Cy,Old\n"), "Bo Li", 1, 0},
    {FILE_OF("First name / Last name\tGroups\nBo Li\tNo groups\n"), "Bo Li", 0, 0},
    {FILE_OF("Last Name,First Name\nLi,Bo\nDay_PreviewUser,Ann\n"), "Bo Li", 1, 0},
    /* SIMS, Pronote, Onde */
    {FILE_OF("Surname Forename,Adno\nMcDONALD Ann Marie,7\n"), "Ann Marie McDONALD#7", 0, 0},
    {FILE_OF("Legal Surname,Legal Forename,Preferred Surname\nLi,Bo,Li\n"), "Bo Li", 0, 0},
    {FILE_OF("2 élèves;Moyenne\nDUPONT Marie;12\nde LA TOUR Paul;9\nMoy. de la classe :;10\n"),
     "Marie DUPONT|Paul de LA TOUR", 2, 0},
    {FILE_OF("Nom élève;Nom d'usage élève;Prénom élève\nLi;;Bo\nRuiz;Paz;Ana\n"), "Bo Li|Ana Ruiz", 0, 0},
    {FILE_OF("Last Name,First Name,Suffix\nKing,Tom,Jr.\nLi,Bo,\n"), "Tom King Jr.|Bo Li", 0, 0},
    {FILE_OF("First,Last\nBo,Li\n\nLast,First\nRuiz,Ana\n"), "Bo Li", 2, 0},
    {FILE_OF("First,Last\nBo,Li\n\nFirst,Last\nAna,Ruiz\n"), "Bo Li|Ana Ruiz", 1, 0},
};

static const Case names_like_headings[] = {
    {FILE_OF("Mark\nAna\nBo\n"), "Mark|Ana|Bo", 0, 0},
    {FILE_OF("Smith, Mark\nLi, Bo\n"), "Mark Smith|Bo Li", 0, 0},
    {FILE_OF("House, Greg\nLi, Bo\n"), "Greg House|Bo Li", 0, 0},
    {FILE_OF("Name\nLi, Bo\nLast, Mark\n"), "Bo Li|Mark Last", 0, 0},
    {FILE_OF("Anna List\nA Kind\nVan Nom\nKlas Berg\n"), "Anna List|A Kind|Van Nom|Klas Berg", 0, 0},
    {FILE_OF("Bo Li\nNimi\nAna Ruiz\n"), "Bo Li|Nimi|Ana Ruiz", 0, 0},
    {FILE_OF("Child A\nChild B\n"), "Child A|Child B", 0, 0},
    {FILE_OF("Child\nZoë Müller\nBo Li\nAna Ruiz\n"), THREE, 0, 0},
    {FILE_OF("Year 5\nChild\nZoë Müller\nBo Li\nAna Ruiz\n"), THREE, 1, 0},
    {FILE_OF("Name\nStudent A\nStudent B\n"), "Student A|Student B", 0, 0},
    {FILE_OF("Team Red\nTeam Blue\n"), "Team Red|Team Blue", 0, 0},
    {FILE_OF("Child,Mark\nAna,7\nBo,8\n"), "Ana|Bo", 1, 0},
};

static const Case titles[] = {
    {FILE_OF("Maths Club\nZoë Müller\nBo Li\nAna Ruiz\n"), THREE, 1, 0},
    {FILE_OF("Blue Herons\n1. Zoë Müller\n2. Bo Li\n3. Ana Ruiz\n"), THREE, 1, 0},
    {FILE_OF("Blue Herons\n-----\nZoë Müller\nBo Li\nAna Ruiz\n"), THREE, 2, 0},
    {FILE_OF("五年级二班\n李波\n王小明\n"), "李波|王小明", 1, 0},
    {FILE_OF("Robins\nZoë Müller\nBo Li\nAna Ruiz\n"), "Robins|" THREE, 0, 1},
    {FILE_OF("Blue Herons\n\nZoë Müller\nBo Li\nAna Ruiz\n"), "Blue Herons|" THREE, 0, 1},
    {FILE_OF("BLUE HERONS\nZoë Müller\nBo Li\nAna Ruiz\n"), "BLUE HERONS|" THREE, 0, 1},
    {FILE_OF("Blue Herons\nMüller, Zoë\nLi, Bo\nRuiz, Ana\n"), "Blue Herons|" THREE, 0, 1},
    {FILE_OF("Cy Fox\n\nZoë Müller\n\nBo Li\n\nAna Ruiz\n"), "Cy Fox|" THREE, 0, 0},
    {FILE_OF("Group 1\nBo Li\nCy Fox\n\nGroup 2\nAna Ruiz\nMrs Day\n"), "Bo Li|Cy Fox|Ana Ruiz|Mrs Day", 2, 1},
};

static const Case pasted[] = {
    {FILE_OF("Zoë Müller <z@example.org>, Bo Li <b@example.org>; \"Ruiz, Ana\" <a@example.org>"), THREE, 0, 1},
    {FILE_OF("Zoë Müller z@example.org\nBo Li (Guest)\n20240003 Ana Ruiz\n"), THREE, 0, 0},
    {FILE_OF("Bo Li (Ace)\n"), "Bo Li (Ace)", 0, 0},
    {FILE_OF("Bo Li - 5B\nAna Ruiz - 5B\n"), "Bo Li - 5B|Ana Ruiz - 5B", 0, 2},
    {FILE_OF("李波、王小明，张伟\n刘洋 陈静\n"), "李波|王小明|张伟|刘洋|陈静", 0, 1},
    {FILE_OF("1李　波\n2、王小明\n3山田 太郎\n"), "李波|王小明|山田 太郎", 0, 0},
};

static const Case encodings[] = {
    {FILE_OF("\xEF\xBB\xBFZoe\xCC\x88\n"), "Zoë", 0, 0},
    {FILE_OF("Zo\xEB O\x92Neil\n\x8A\xE1rka Concei\xE7\xE3o\r\n\x1A"), "Zoë O’Neil|Šárka Conceição", 0, 1},
    {FILE_OF("\xFF\xFEZ\0o\0\xEB\0\r\0\n\0\x3D\xD8\x00\xDE"), "Zoë|😀", 0, 0},
    {FILE_OF("\xFE\xFF\0Z\0o\0\xEB\0\n"), "Zoë", 0, 0},
    {FILE_OF("Z\0o\0\xEB\0\n\0"), "Zoë", 0, 0},
    {FILE_OF("\0Z\0o\0\xEB"), "Zoë", 0, 0},
    {FILE_OF("\x4E\x67\xE2\x6C\n\0\x8B\x73\x0E\x66\n\0"), "李波|王明", 0, 0},
    {FILE_OF("\xFF\xFE\0\0B\0\0\0o\0\0\0"), "Bo", 0, 0},
    {FILE_OF("Zo\xEB M\xFCller\0\nBo Li\0\0\nAna Ruiz\n"), THREE, 0, 1},
    {FILE_OF("\033[1;31mBo Li\033[0m\n"), "Bo Li", 0, 0},
    {FILE_OF("Ji\xF8\xED Nov\xE1k\nS\xF8ren Berg\n"), "Jiøí Novák|Søren Berg", 0, 1}, /* Windows-1250 */
    {FILE_OF("Zoë\nM\xFCller\n"), "ZoÃ«|Müller", 0, 2}, /* two encodings */
    {FILE_OF("ZoÃ« MÃ¼ller\n?ukasz\n"), "ZoÃ« MÃ¼ller|?ukasz", 0, 2},
};

static const Case refusals[] = {
    {FILE_OF(""), "roster.empty", 0, 0},
    {FILE_OF(" \n;;\n"), "roster.empty", 0, 0},
    {FILE_OF("Name,Group\n"), "roster.empty", 0, 0},
    {FILE_OF("PK\3\4\x14\0"), "roster.bad_workbook", 0, 0},
    {FILE_OF("\xD0\xCF\x11\xE0\xA1\xB1"), "roster.old_workbook", 0, 0},
    {FILE_OF("%PDF-1.7\n"), "roster.document", 0, 0},
    {FILE_OF("{\\rtf1 Bo Li}"), "roster.document", 0, 0},
    {FILE_OF("\x89PNG\r\n"), "roster.picture", 0, 0},
    {FILE_OF("\n<html><td>Bo Li</td>"), "roster.markup", 0, 0},
    {FILE_OF("[{\"name\": \"Bo Li\"}]"), "roster.markup", 0, 0},
    {FILE_OF("\x1F\x8B\x08\0\0\0\0\0"), "roster.binary", 0, 0},
    {FILE_OF("\xFF\xFE" "B\0o"), "roster.encoding", 0, 0},
    {FILE_OF("\xEF\xBB\xBFZo\xEB\n"), "roster.encoding", 0, 0},
    {FILE_OF("Ren\x82 M\x81ller\n"), "roster.encoding", 0, 0},  /* DOS */
    {FILE_OF("Name\n\"Li, Bo\n\"Ruiz, Ana\"\n"), "roster.open_quote", 0, 0},
    {FILE_OF("Name\n\"Li, Bo"), "roster.open_quote", 0, 0},
    {FILE_OF("11,7\n12,8\n"), "roster.no_names", 0, 0},
    {FILE_OF("Email,Username\nb@example.org,bo\n"), "roster.no_names", 0, 0},
    {FILE_OF("Name,Role\nAnn Day,teacher\n"), "roster.all_skipped", 0, 0},
};
/* clang-format on */

static void check_cases(const Case *cases, size_t count)
{
    int failures = 0;
    for (const Case *c = cases; c < cases + count; c++) {
        Arena arena = {0};
        RosterPreview preview = {0};
        Phrase why;
        char names[512];
        bool read = roster_read(&(ReadRoster){.file = c->file}, 0, &arena, &preview, &why);
        const char *got = read ? describe(&preview, names, sizeof names) : why.key;
        int skipped = (int)preview.skipped.count, warnings = (int)preview.warnings.count;
        if (strcmp(got, c->expected) != 0 ||
            (read && (preview.undecided || skipped != c->skipped || warnings != c->warnings))) {
            print_error("%s\ngave %s, %d skipped, %d warnings\n\n", (const char *)c->file.items,
                        got, skipped, warnings);
            failures++;
        }
        arena_free(&arena);
    }
    assert_int_equal(failures, 0);
}

#define TEST_CASES(name, cases)              \
    TEST(name)                               \
    {                                        \
        check_cases(cases, COUNT_OF(cases)); \
    }

TEST_CASES(knows_headings_in_many_languages, headings)
TEST_CASES(keeps_only_name_id_and_group, tables)
TEST_CASES(reads_lists_without_headings, without_headings)
TEST_CASES(reads_school_systems, school_systems)
TEST_CASES(keeps_names_that_look_like_headings, names_like_headings)
TEST_CASES(skips_or_queries_titles, titles)
TEST_CASES(reads_pasted_text, pasted)
TEST_CASES(reads_each_encoding, encodings)
TEST_CASES(refuses_with_the_cause, refusals)

static bool read_text(const char *text, const char *layout, Arena *arena, RosterPreview *preview)
{
    Phrase why;
    ReadRoster request = {.file = {(const uint8_t *)text, strlen(text)}, .layout = layout};
    return roster_read(&request, LANGUAGE_ENGLISH, arena, preview, &why);
}

TEST(asks_when_two_readings_fit)
{
    static const char *const lists[] = {"Li,Bo\nRuiz,Ana\n",
                                        "1;Bo;Li\n2;Ana;Ruiz\n",
                                        "Bo Li\tRed\nAna Ruiz\tBlue\n",
                                        "Al, Bo, Cy\nDi, Ed, Flo\n",
                                        "Bo Li, Ana Ruiz\nCy Fox, Di Day\n",
                                        "Mark,Smith\nBo,Li\n",
                                        "Bo\tLi\nBen\tChild\nCy\tFox\n",
                                        "Li;Bo\nKind;Ben\nLast;Cy\n"};
    Arena arena = {0};
    RosterPreview preview;
    char names[64];
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        assert_true(read_text(lists[i], NULL, &arena, &preview));
        assert_true(preview.undecided);
        assert_non_null(strstr(preview.warnings.items[0], "ambiguous"));
    }
    assert_true(read_text(lists[0], "last_first", &arena, &preview));
    assert_false(preview.undecided);
    assert_string_equal(describe(&preview, names, sizeof names), "Bo Li|Ana Ruiz");
    assert_string_equal(preview.layouts.items[1].example, "Li Bo");
    assert_true(read_text(lists[2], "whole", &arena, &preview));
    assert_string_equal(describe(&preview, names, sizeof names), "Bo Li@Red|Ana Ruiz@Blue");
    assert_false(read_text(lists[0], "sideways", &arena, &preview));
    arena_free(&arena);
}

TEST(numbers_lines_as_an_editor_does)
{
    Arena arena = {0};
    RosterPreview preview;
    assert_true(read_text("Class 5B\r\n\r\nName,Note\r\nBo Li,\"a\r\nb\"\r\nTotal,1\r\n", NULL,
                          &arena, &preview));
    assert_string_equal(preview.title, "Class 5B");
    assert_int_equal(preview.skipped.items[1].line, 6);
    assert_string_equal(preview.skipped.items[1].text, "Total");
    arena_free(&arena);
}

TEST(takes_two_thousand_pupils_and_no_more)
{
    Arena arena = {0};
    RosterPreview preview;
    char *text = arena_new(&arena, ROSTER_PUPILS_MAX + 2, 16), *end = text;
    for (int i = 0; i < ROSTER_PUPILS_MAX; i++)
        end += snprintf(end, 16, "Pupil %d\n", i);
    assert_true(read_text(text, NULL, &arena, &preview));
    assert_int_equal(preview.pupils.count, ROSTER_PUPILS_MAX);
    snprintf(end, 16, "One More\n");
    assert_false(read_text(text, NULL, &arena, &preview));
    arena_free(&arena);
}

static void assert_safe(const char *text)
{
    char clean[WORDS_TEXT_SIZE];
    text_clean(text, clean, sizeof clean);
    assert_string_equal(text, clean);
}

static void check_any_bytes(Bytes file)
{
    Arena arena = {0};
    RosterPreview preview;
    Phrase why;
    char name[NAME_SIZE];
    if (!roster_read(&(ReadRoster){.file = file}, LANGUAGE_ENGLISH, &arena, &preview, &why)) {
        assert_string_not_equal(words_get(LANGUAGE_ENGLISH, why.key), why.key);
        preview = (RosterPreview){0};
    }
    for (size_t i = 0; i < preview.pupils.count; i++) {
        assert_int_equal(name_clean(preview.pupils.items[i].name, name), NAME_OK);
        assert_string_equal(name, preview.pupils.items[i].name);
    }
    for (size_t i = 0; i < preview.skipped.count; i++) {
        assert_safe(preview.skipped.items[i].text);
        assert_safe(preview.skipped.items[i].reason);
    }
    for (size_t i = 0; i < preview.warnings.count; i++)
        assert_safe(preview.warnings.items[i]);
    arena_free(&arena);
}

/* RACE24_FUZZ_RUNS sets how many. */
TEST(survives_mutated_lists)
{
    static const uint8_t telling[] = "\"\",,;;\t\n\n\r =|(0\0\xFF\xC3\x1B";
    static const struct {
        const Case *cases;
        size_t count;
    } sets[] = {{tables, COUNT_OF(tables)},
                {encodings, COUNT_OF(encodings)},
                {without_headings, COUNT_OF(without_headings)},
                {school_systems, COUNT_OF(school_systems)},
                {titles, COUNT_OF(titles)},
                {pasted, COUNT_OF(pasted)}};
    const char *wanted = getenv("RACE24_FUZZ_RUNS");
    long runs = wanted != NULL ? strtol(wanted, NULL, 10) : 1500;
    Rng rng;
    rng_seed_number(&rng, 24);
    for (long run = 0; run < runs; run++) {
        size_t set = rng_below(&rng, COUNT_OF(sets));
        const Case *sample = &sets[set].cases[rng_below(&rng, sets[set].count)];
        size_t size = sample->file.count - rng_below(&rng, 3);
        uint8_t *bytes = memcpy(memory_new(size, 1), sample->file.items, size);
        for (uint64_t edits = 1 + rng_below(&rng, 5); edits > 0; edits--)
            bytes[rng_below(&rng, size)] = edits % 4 == 0
                                               ? (uint8_t)rng_below(&rng, 256)
                                               : telling[rng_below(&rng, sizeof telling)];
        check_any_bytes((Bytes){bytes, size});
        free(bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(knows_headings_in_many_languages),
        cmocka_unit_test(keeps_only_name_id_and_group),
        cmocka_unit_test(reads_lists_without_headings),
        cmocka_unit_test(reads_school_systems),
        cmocka_unit_test(keeps_names_that_look_like_headings),
        cmocka_unit_test(skips_or_queries_titles),
        cmocka_unit_test(reads_pasted_text),
        cmocka_unit_test(reads_each_encoding),
        cmocka_unit_test(refuses_with_the_cause),
        cmocka_unit_test(asks_when_two_readings_fit),
        cmocka_unit_test(numbers_lines_as_an_editor_does),
        cmocka_unit_test(takes_two_thousand_pupils_and_no_more),
        cmocka_unit_test(survives_mutated_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
