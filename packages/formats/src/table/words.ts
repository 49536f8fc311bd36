/**
 * What the parts of a login are called in other languages. The words are those of KeePassXC's and Enpass's
 * translations, with common synonyms. A word that can mean two parts is left out.
 */

/** A heading or label without its case, spaces and punctuation. */
export const columnKey = (heading: string) =>
  heading
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** `list` has commas between its words. */
export const wordSet = (list: string): ReadonlySet<string> => new Set(list.split(',').map(columnKey));

export const WORDS = {
  password: wordSet(`Passwort, Kennwort, Mot de passe, Contraseña, Contrasenya, Senha, Palavra-passe, Wachtwoord,
    Adgangskode, Kodeord, Passord, Lösenord, Salasana, Parool, Slaptažodis, Hasło, Heslo, Geslo, Lozinka, Jelszó, Parola,
    Parolă, Şifre, Sandi, Kata sandi, Kata laluan, Mật khẩu, Пароль, Парола, Лозинка, Κωδικός, Κωδικός πρόσβασης, ססמה,
    סיסמה, كلمه السر, كلمة السر, كلمة المرور, رمز عبور, पासवर्ड, รหัสผ่าน, စကားဝှက်, මුරපදය, パスワード, 암호, 비밀번호, 密码, 密碼`),
  username: wordSet(`Benutzername, Benutzer, Nutzername, Anmeldename, Nom d’utilisateur, Utilisateur, Identifiant,
    Usuario, Nombre de usuario, Nom d’usuari, Usuário, Nome de usuário, Nome de utilizador, Nome utente, Gebruikersnaam,
    Brugernavn, Brukernavn, Användarnamn, Käyttäjätunnus, Käyttäjänimi, Kasutajanimi, Naudotojo vardas, Użytkownik,
    Nazwa użytkownika, Uživatelské jméno, Používateľské meno, Uporabniško ime, Korisničko ime, Felhasználónév,
    Nume utilizator, Nume de utilizator, Kullanıcı adı, Nama pengguna, Tên người dùng, Tên đăng nhập, Имя пользователя,
    Логин, Логін, Ім’я користувача, Потребител, Потребителско име, Корисничко име, Όνομα χρήστη, שם משתמש, اسم المستخدم,
    نام کاربری, उपयोगकर्ता नाम, ชื่อผู้ใช้, အသုံးပြုသူအမည်, පරිශීලක නාමය, ユーザー名, ユーザ名, 사용자 이름, 사용자명, 用户名, 用戶名,
    使用者名稱`),
  email: wordSet(`E-mail, Mail, E-mail address, E-Mail-Adresse, Courriel, Adresse e-mail, Correo, Correo electrónico,
    E-mailadres, E-post, E-posta, Sähköposti, Эл. почта, Электронная почта, メール, メールアドレス, 이메일, 邮箱, 电子邮件,
    电子邮箱, 電子郵件`),
  url: wordSet(`Webseite, Site web, Sitio web, Enlace, Sito web, Webbplats, Nettsted, Hjemmeside, Verkkosivusto,
    Strona internetowa, Adres URL, URL adresa, Weboldal, Web sitesi, Веб-сайт, URL-адрес, URL-адреса, رابط, ウェブサイト,
    웹사이트, 网址, 网站, 網址, 網站`),
  siteName: wordSet(`Titel, Titre, Título, Títol, Titolo, Tittel, Otsikko, Pealkiri, Antraštė, Tytuł, Titulek, Název,
    Názov, Nadpis, Naslov, Naziv, Nazwa, Titlu, Başlık, Judul, Naam, Navn, Namn, Nom, Nombre, Nome, Название, Заголовок,
    Заглавие, Назва, Наслов, Τίτλος, כותרת, หัวข้อ, タイトル, 제목, 标题, 標題, 名称, 名稱`),
  notes: wordSet(`Notiz, Notizen, Kommentar, Remarques, Nota, Notas, Anotaciones, Notities, Notater, Bemærkninger,
    Anteckningar, Muistiinpanot, Märkmed, Pastabos, Notatki, Poznámky, Opombe, Bilješke, Jegyzetek, Notițe, Notlar,
    Catatan, Заметки, Примечания, Примітки, Бележки, Белешке, Σημειώσεις, הערות, ملاحظات, บันทึก, メモ, 메모, 备注, 備註`),
  tags: wordSet(`Ordner, Gruppe, Kategorie, Dossier, Groupe, Carpeta, Grupo, Gruppo, Groep, Grupp, Grupa, Skupina,
    Csoport, Ryhmä, Etiquetas, Étiquettes, Папка, Группа, Група, Теги, フォルダー, グループ, タグ, 폴더, 그룹, 태그, 群组, 群組,
    标签, 標籤`),
};

const PASSWORD_WORD = new RegExp([...WORDS.password].join('|'));

export const mentionsPassword = (label: string) => PASSWORD_WORD.test(columnKey(label));
