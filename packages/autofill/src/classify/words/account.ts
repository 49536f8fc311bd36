import { anyOf } from './match.ts';

export const USERNAME = anyOf(`
  user_(name|id|nm|code|login) <u_(name|id)> <usr (login|logon|signin|sign_on|member|screen)_(name|id) nick
  (online|access|client|customer|student|employee|net|web)_id> <handle>
  <alias> access_(code|number) zugangs_(name|nummer) code_d_accès código_de_acc?es benutzer nutzername kennung anmeldename kundennummer utilisateur identifiant <pseudo usuari utilizador utente
  utilizator gebruiker inlognaam användar bruger bruker käyttäjä użytkownik uživatel používateľ felhasználó korisni
  kullanici vartotoj логин логін пользовател користувач потребител χρήστη المستخدم کاربری משתמש 用户名 用戶名 账号 帐号
  帳號 账户 帐户 ユーザ ログイン_id 会員_(id|番号) アカウント 아이디 사용자 tên_(đăng_nhập|người_dùng|truy_cập) tài_khoản
  ชื่อผู้ใช้ pengguna
`);

/** The account in a form with no username. Beside one, it is the employer's or the tenant's. */
export const ACCOUNT_ID = anyOf(
  `(account|acct)_(name|id) (account|acct|member|membership|customer|client)_(num|no>) identificad <(dni|cpf|nif|rut)>`,
);

/** Words that name the account only when nothing says more, as `user` does not in `user[city]`. */
export const ACCOUNT = anyOf(`<(user|login|logon|account|acct|identifier|identity|id|konto|compte|cuenta|conta)>`);

export const EMAIL = anyOf(`
  mail(?!ing) @ courriel correo correu <mél> <e_post sähköposti elettronica pašt почт пошт мейл ταχυδρομ بريد ایمیل דוא 邮箱
  郵箱 邮件 郵件 信箱 メール 이메일 thư_điện_tử อีเมล <surel
`);

export const PASSWORD = anyOf(`
  pass_(word|wort|wd|phrase) <(pass|pwd?|psw|pswd|passw)> pwd> kennwort mot_de_passe <mdp> contraseña contrasenya
  <senha palavra_passe <clave> wachtwoord lösenord adgangskode passord salasana hasł <hesl[oa] jelsz <parol[aăei]
  lozink <geslo slaptažod şifre парол كلمة_(ال)?(مرور|سر) رمز_عبور סיסמ 密码 密碼 パスワード 暗証番号 비밀번호 mật_khẩu
  รหัสผ่าน <sandi>
`);

export const CURRENT = anyOf(`
  current <(old|cur|curr)(>|p) existing previous original aktuell <alte bisherig actuel ancien <actual <atual anterior
  antig attuale vecchi huidig <oud nuvarande nykyinen obecne <star[eé] mevcut <eski> текущ стар поточн الحالي القديم
  当前 目前 旧 舊 原密 現在 현재 기존 hiện_tại ปัจจุบัน saat_ini <lama>
`);

export const NEW = anyOf(`
  <new creat(e|ing) choose <set_(a|your)> desired <neu nouveau nuev[ao] <nov[aoeé]> nuov[ao] nieuw <nytt?> <uusi <nowe>
  <yeni> <нов جديد 新 设置 <새 <mới> ใหม่ <baru>
`);

export const REPEAT = anyOf(`
  confirm <conf> repeat <re_(type|enter|pass|pw) again verif wiederhol bestätig répét repet repit conferm ripeti herhaal
  bevestig bekräft powtórz potwierd tekrar повтор подтвер تأكيد 确认 確認 再次 再入力 확인 nhập_lại xác_nhận ยืนยัน
  konfirmasi ulangi
`);

export const ONE_TIME_CODE = anyOf(`
  <[th]?otp otp> <(otc|mfa|tfa|tan)> <2_(fa|sv)> (two|2|second|multi)_(factor|step) one_time authenticator digit_code
  auth(entication)?_(code|token) einmal zwei_faktor authentifizierungs_code usage_unique un_solo_uso engångs одноразов
  двухфактор 动态(码|口令) ワンタイム
`);

/** Alone it is a one-time code. Beside a password, it is more often the letters in a picture. */
export const VERIFICATION_CODE = anyOf(`
  (verif(y|ication)|confirm(ation)?|sms|validation)_(code|token|pin) (bestätigungs|verifizierungs|verificatie)_code
  (code|código|codice)_(de|di|d)_(v[eé]rifica|confirma|conferma|aut|valida) kod_weryfik doğrulama_kod код_(подтвержд|из)
  رمز_التحقق 验证码 驗證碼 認証コード 確認コード 인증_(번호|코드) mã_xác รหัสยืนยัน kode_verifikasi
`);

/** A code that comes in a message, which no vault can know. */
export const SENT_CODE = anyOf(`
  <(sent|resend|texted|emailed|sms|inbox)> receiv text_message (e_mail|phone|mobile)_(verif|confirm|code|otp) gesendet geschickt
  envoyé renvoyer enviad enviamos reenviar inviato verzonden gestuurd wysła gönder отправ выслал смс أرسل 已发送 短信 送信しま 再送
  전송 발송 đã_gửi dikirim
`);

/** A code that an authenticator app makes, and so a vault too. */
export const APP_CODE = anyOf(
  `totp authenticator <apps?> application aplica applicazione aplikac uygulama приложени تطبيق 验证器 アプリ 앱 ứng_dụng แอป aplikasi`,
);

/** A code of some kind. The rest of the form says whether it is a one-time code. */
export const CODE = anyOf(`<(code|token|pin|kode?|koodi|código|codice|код|رمز|mã)> passcode コード 코드`);

/** The number on a card's back, or a one-time code, or the letters in a picture. */
export const SECURITY_CODE = anyOf(`
  <sec(urity|ure)?_code sicherheitscode code_de_sécurité código_de_segur codice_di_sicurezza beveiligingscode
  güvenlik_kod код_безопасности 安全码 安全碼 セキュリティ_コード 보안_코드
`);
