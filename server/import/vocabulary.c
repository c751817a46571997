/* Each list holds folded words (lower case, no accents, no spaces), with a space around each. */
#include "server/import/vocabulary.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "common/text/text.h"

static const char *const headings[HEADING_COUNT] = {
    [HEADING_GIVEN] =
        " firstname firstnames first fname givenname givennames given forename forenames"
        " preferredfirstname preferredforename prenom1 prenomusuel"
        " christianname vorname vornamen rufname prenom prenoms nombrepila primernombre"
        " primeironome nomeproprio voornaam voornamen roepnaam fornamn fornavn etunimi etunimet"
        " eesnimi imie imiona krestnijmeno krstnemeno keresztnev utonev prenume prenumele vardas"
        " имя імя ονομα 名 ",
    [HEADING_FAMILY] =
        " lastname lastnames last lname surname surnames familyname family secondname nachname"
        " preferredlastname preferredsurname nomnaissance"
        " longname langname familienname zuname nomfamille apellido apellidos primerapellido "
        "apellido1 1erapellido"
        " apellidopaterno cognom cognoms cognome sobrenome apelido apelidos ultimonome achternaam"
        " familienaam efternamn efternavn etternavn sukunimi perekonnanimi nazwisko prijmeni"
        " priezvisko vezeteknev csaladnev numefamilie prezime priimek pavarde uzvards soyad soyadi"
        " фамилия прізвище επωνυμο επιθετο 姓 姓氏 ",
    [HEADING_OTHER_FAMILY] = " nomusage ",
    [HEADING_NAME] =
        " name names nom noms nombre nombres nome nomes nomi naam namen namn navn nimi"
        " nev jmeno meno nume numele ime vards adi isim nafn neve nama име 名字 名前 이름 الاسم ",
    [HEADING_WHOLE] = " fullname displayname completename vollstandigername vollername anzeigename"
                      " nomcomplet nombrecompleto nomecompleto nominativo volledigenaam"
                      " fulltnavn fuldenavn kokonimi teljesnev vorundnachname vorundzuname"
                      " vornachname voorachternaam ονοματεπωνυμο фио піб 姓名 学生姓名 氏名"
                      " 성명 hovaten hoten ",
    [HEADING_PARTICLE] = " tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tv"
                         " vorsatzwort namensbestandteilvorangestellt ",
    [HEADING_SECOND_FAMILY] = " segundoapellido apellido2 2oapellido apellidomaterno ",
    [HEADING_SUFFIX] = " suffix namesuffix ",
    [HEADING_ID] = " adno stamnr externkey idescolar noidescolar"
                   " id idnumber idno idnummer idnr sourcedid identifier userid sisid sisuserid"
                   " schoolid localid upn admissionnumber admissionno admno orgdefinedid kennung"
                   " matrikelnummer identifiant numeroidentification matricule ine identificador"
                   " numeroid matricula nia codigo matricola codiceidentificativo stamnummer 学号 ",
    [HEADING_GROUP] =
        " group groups groupname team teams teamname table house set gruppe gruppen"
        " tisch groupe groupes equipe grupo grupos equipo mesa gruppo gruppi squadra"
        " groep grupp ryhma grupa skupina csoport grup группа група ομαδα 小组 组 组别 ",
    [HEADING_CLASS] = " regform klassename libelleclasse unidad lop"
                      " class classname section sections homeroom form reggroup reg tutorgroup"
                      " period klasse kurs classe division clase curso seccion sezione turma klas"
                      " stamgroep klass luokka klasa oddział trida trieda osztaly clasa razred"
                      " sinif класс клас ταξη τμημα 班级 班 ",
    [HEADING_ROLE] = " role roles usertype rolle rol ruolo papel funcao rola roll ",
    [HEADING_STATUS] = " status enrollmentstatus enrolmentstatus statut estado stato"
                       " estadomatricula situacao ",
    [HEADING_ENABLED] = " enabled enableduser ",
    [HEADING_OTHER] =
        " email emailaddress mail mailaddress emailadresse mailadresse courriel adresseemail "
        "adressecourriel"
        " correo correoelectronico direccioncorreo indirizzoemail emailadres epost username login"
        " sisloginid benutzername password middlename nickname preferredname nr no num number"
        " numero nummer lfdnr lp pos gender sex geschlecht sexe sexo sesso dob datebirth birthday"
        " birthdate geburtsdatum datenaissance fechanacimiento age grade score mark note notes"
        " phone telefon telephone address teacher teachername parent parentname guardian 序号 "
        "性别 ",
};

/* A heading may say whose name it is, and join its words with these. */
static const char pupils[] =
    " student students pupil pupils child children learner learners participant participants"
    " player players schuler schulerin schulerinnen schueler kind kindes teilnehmer eleve eleves"
    " etudiant etudiants enfant alumno alumna alumnos alumnas alumnado alumne estudiante"
    " estudiantes alunno alunna alunni studente studenti aluno aluna alunos leerling leerlingen"
    " elev elever elevens elevului oppilas oppilaan uczen ucznia zak zaka tanulo ogrenci ученик"
    " ученика учень μαθητης μαθητη 学生 ";
static const char joiners[] = " s of the and legal des der in innen und de du d l et del la y a o e"
                              " do da dell dello di van en och og ja i si ";

/* Only these may come first, so that "Van Nom" and "A. Kind" stay pupils. */
static const char openers[] = " the your legal l ";

/* What makes "Student number" an id, where "Number" alone counts the rows. */
static const char numbers[] = " number no nr num nummer numero code codice ";

static const char labels[] =
    " pointspossible points maxpoints maximumpoints date duedate total totals grandtotal subtotal"
    " sum count average averages mean median classaverage overallaverage teststudent studenttest"
    " boys girls punkte moglichepunkte datum summe gesamt anzahl durchschnitt klassendurchschnitt"
    " mittelwert jungen madchen pointspossibles moyenne moyenneclasse effectif garcons filles"
    " puntos puntosposibles fecha promedio punti totale pontos punten totaal gemiddelde razem"
    " итого 合计 总计 平均 ";

static const char adults[] =
    " teacher teachers instructor editingteacher noneditingteacher ta teachingassistant assistant"
    " aide proctor staff admin administrator manager principal headteacher observer designer"
    " parent guardian owner organizer organiser coorganizer"
    " relative lehrer lehrerin lehrkraft trainer eltern enseignant enseignante professeur profesor"
    " profesora docente maestro maestra insegnante professor professora docent leraar leerkracht"
    " larare lærer nauczyciel учитель 教师 老师 ";

static const char departed[] = " tobedeleted deleted inactive withdrawn dropped left leaver"
                               " transferred archived unenrolled inaktiv abgemeldet ausgetreten"
                               " inactif radie inactivo baja inattivo ritirato inativo inactief"
                               " suspended false trasladado trasladada transferido transferida ";

static const char name_words[] = " name names surname forename vorname nachname nom prenom nombre"
                                 " apellido apellidos nome cognome naam namn navn nazwisko ";

static const char also_names[] = " adi aluna child house ime ine isim kind klas last mark meno"
                                 " nama nev neve nia nimi no nomi player reg roll rolle zak zaka ";

/* As Windows-1252 shows them: it reads the Turkish dotless i as a y with an accent. */
static const char other_code_pages[] =
    " imie nazwisko jmeno priezvisko prezime priimek vezeteknev keresztnev prenume pavarde uzvards"
    " soyad soyady adysoyady ";

static const char tags[] =
    " guest invited external unverified gast extern invite invitado externo ";

static const char no_groups[] = " nogroups nogroup keinegruppen aucungroupe nohaygrupos ";

static const char suffixes[] = " jr sr jnr snr ii iii iv ";

static const char title_words[] =
    " class classlist roster register attendance students pupils names period grade year"
    " school teacher term export exported generated printed report total mr mrs ms klasse"
    " klassenliste schulerliste namensliste liste schule schuljahr classe eleves ecole clase lista"
    " listado alumnos curso colegio elenco alunni scuola turma alunos groep leerlingen"
    " klassenlijst klasa список класс math maths mathematics mathe club group table team room"
    " teachers gruppe groupe grupo ";

/* Chinese has no spaces, so its titles are known by how they end. */
static const char *const title_endings[] = {"班", "组", "年级", "名单", "名册"};

enum { TEXT_MAX_BYTES = 120, WORDS_MAX = 12, WORD_SIZE = 4 * TEXT_MAX_BYTES };

typedef struct {
    char text[WORD_SIZE + WORDS_MAX + 1]; /* the words, each with its terminator */
    const char *items[WORDS_MAX];
    int count;
} Words;

static bool listed(const char *list, const char *word)
{
    char padded[WORD_SIZE + 2];
    snprintf(padded, sizeof padded, " %s ", word);
    return list != NULL && strstr(list, padded) != NULL;
}

/* Writes the code point's plain lower-case letters or digits, if it has any and they fit. */
static size_t fold_code(int32_t code, char *out, size_t room)
{
    int32_t parts[4];
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(
        code == 0x131 ? 'i' : code, parts, COUNT_OF(parts), /* Turkish dotless i */
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK, &boundary);
    size_t size = 0;
    for (int i = 0; i < count && count <= (int)COUNT_OF(parts) && size + 4 < room; i++) {
        utf8proc_category_t category = utf8proc_category(parts[i]);
        if ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
            category == UTF8PROC_CATEGORY_ND)
            size += (size_t)utf8proc_encode_char(parts[i], (uint8_t *)out + size);
    }
    return size;
}

/* Splits at punctuation and inside camelCase, and drops what is in brackets. A long text has no
 * words: it is prose. */
static void fold(const char *text, Words *words)
{
    size_t left = strlen(text), used = 0;
    bool in_word = false, after_lower = false, in_brackets = false;
    memset(words, 0, sizeof *words);
    while (left > 0 && left <= TEXT_MAX_BYTES && used < WORD_SIZE) {
        int32_t code;
        size_t size = text_decode(text, left, &code);
        text += size;
        left -= size;
        utf8proc_category_t category = utf8proc_category(code);
        if (category == UTF8PROC_CATEGORY_MN)
            continue;
        in_brackets = code == '(' || code == '[' || (in_brackets && code != ')' && code != ']');
        char folded[20];
        size = in_brackets || code < 0 ? 0 : fold_code(code, folded, sizeof folded);
        if (in_word && (size == 0 || (after_lower && category == UTF8PROC_CATEGORY_LU))) {
            in_word = false;
            used++;
        }
        after_lower = category == UTF8PROC_CATEGORY_LL;
        if (size == 0 || used + size >= WORD_SIZE || (!in_word && words->count == WORDS_MAX))
            continue;
        if (!in_word)
            words->items[words->count++] = words->text + used;
        in_word = true;
        memcpy(words->text + used, folded, size);
        used += size;
    }
}

static const char *join(const Words *words, int from, int to, char out[WORD_SIZE])
{
    size_t used = 0;
    out[0] = '\0';
    for (int i = from; i < to; i++)
        used += text_copy(words->items[i], out + used, WORD_SIZE - used);
    return out;
}

static Heading look_up(const char *word)
{
    for (Heading heading = HEADING_GIVEN; heading < HEADING_COUNT; heading++)
        if (listed(headings[heading], word))
            return heading;
    return HEADING_UNKNOWN;
}

/* Headings that name both halves, such as "Apellidos y nombre" and "Name, Vorname". */
static Heading look_up_pair(const Words *words)
{
    char word[WORD_SIZE];
    for (int split = 1; split < words->count; split++) {
        Heading first = look_up(join(words, 0, split, word));
        Heading second = look_up(join(words, split, words->count, word));
        if (first == second || !heading_holds_names(first) || !heading_holds_names(second))
            continue;
        return first == HEADING_FAMILY || second == HEADING_GIVEN ? HEADING_FAMILY_GIVEN
                                                                  : HEADING_GIVEN_FAMILY;
    }
    return HEADING_UNKNOWN;
}

static Heading look_up_pupils(const char *word)
{
    return word[0] == '\0' ? HEADING_WHOLE : listed(numbers, word) ? HEADING_ID : look_up(word);
}

/* Compounds such as "Schülername", and camelCase that was put into capitals. */
static Heading look_up_compound(const char *word)
{
    for (const char *prefix = pupils + 1; *prefix != '\0'; prefix += strcspn(prefix, " ") + 1) {
        size_t length = strcspn(prefix, " ");
        if (strncmp(word, prefix, length) == 0 && look_up_pupils(word + length) != HEADING_UNKNOWN)
            return look_up_pupils(word + length);
    }
    return HEADING_UNKNOWN;
}

Heading vocabulary_heading(const char *cell)
{
    Words words;
    fold(cell, &words);
    int count = words.count;
    bool of_pupils = false;
    words.count = 0;
    for (int i = 0; i < count; i++) {
        if (listed(pupils, words.items[i]))
            of_pupils = true;
        else if (!listed(i == 0 ? openers : joiners, words.items[i]))
            words.items[words.count++] = words.items[i];
    }
    char word[WORD_SIZE];
    join(&words, 0, words.count, word);
    Heading heading = of_pupils ? look_up_pupils(word) : look_up(word);
    if (heading == HEADING_UNKNOWN)
        heading = look_up_pair(&words);
    return heading != HEADING_UNKNOWN ? heading : look_up_compound(word);
}

static bool is_listed_text(const char *list, const char *text)
{
    Words words;
    char word[WORD_SIZE];
    fold(text, &words);
    return listed(list, join(&words, 0, words.count, word));
}

static bool has_listed_word(const char *list, const char *text)
{
    Words words;
    fold(text, &words);
    for (int i = 0; i < words.count; i++)
        if (listed(list, words.items[i]))
            return true;
    return false;
}

bool vocabulary_is_also_name(const char *cell)
{
    Words words;
    fold(cell, &words);
    if (words.count == 2 && strchr(cell, ' ') != NULL) /* "Student A", but not "Alumno/a" */
        return strlen(words.items[1]) == 1 && strchr(cell, '/') == NULL && words.items[1][0] >= 'a';
    return words.count == 1 && listed(also_names, words.items[0]);
}

bool vocabulary_needs_other_code_page(const char *cell)
{
    return has_listed_word(other_code_pages, cell);
}

bool vocabulary_is_tag(const char *text)
{
    return is_listed_text(tags, text);
}

bool vocabulary_is_no_group(const char *group)
{
    return is_listed_text(no_groups, group);
}

bool vocabulary_is_label(const char *text)
{
    return is_listed_text(labels, text) || strstr(text, "_PreviewUser") != NULL;
}

bool vocabulary_is_adult(const char *role)
{
    return is_listed_text(adults, role) || has_listed_word(adults, role);
}

bool vocabulary_has_left(const char *status)
{
    return is_listed_text(departed, status);
}

bool vocabulary_is_suffix(const char *text)
{
    return is_listed_text(suffixes, text);
}

bool vocabulary_has_title_word(const char *text)
{
    Words words;
    fold(text, &words);
    for (int i = 0; i < words.count; i++) {
        const char *word = words.items[i], *end = word + strlen(word);
        if (listed(title_words, word))
            return true;
        for (size_t j = 0; j < COUNT_OF(title_endings); j++)
            if (strlen(word) >= strlen(title_endings[j]) &&
                strcmp(end - strlen(title_endings[j]), title_endings[j]) == 0)
                return true;
    }
    return false;
}

bool vocabulary_has_name_word(const char *text)
{
    return has_listed_word(name_words, text);
}
