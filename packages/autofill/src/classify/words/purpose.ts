import { anyOf } from './match.ts';

export const SIGN_IN = anyOf(`
  <(log|sign)_(me)?_(in|on)> login logon signin <authenticat(e|ion)> anmeld einlogg connexion connecter identifier_vous
  s_identifier inici(ar|a|o_de)_sesi iniciar_sess <entrar?> ingres(ar|o|a) acceder acessar <acces(o|so)> <accedi  inloggen
  aanmelden logga?_inn?> log_ind kirjaudu zaloguj logowanie přihl prihl bejelentkez belépés autentific prijav giriş
  oturum_aç войти <вход увійти вхід авториз σύνδεση είσοδος دخول ورود התחבר 登录 登入 登陆 ログイン サインイン 로그인
  đăng_nhập เข้าสู่ระบบ <masuk>
`);

export const SIGN_UP = anyOf(`
  sign_(me)?_up regist(er(?!ed)|r(?!y|ad|iert)|o>) <reg> <join <enrol creat(e|ing)_(an?|my|your|new|free|a_new|a_free)?_(account|profile|user)
  new_(account|user|customer|member) get_started free_trial konto_(erstellen|anlegen) inscri créer_(un|mon|votre)?_compte
  crear?_(una|tu|un|mi)?_(cuenta|account) criar_(uma)?_conta cadastr iscri account_aanmaken skapa_konto opp?rett?_konto
  rekisteröi rejestr załóż regisztr kay(it|dol) üye_ol hesap_oluştur регистр реєстр создать εγγραφή إنشاء_حساب ثبت_نام
  הרשמה 注册 註冊 登録 サインアップ アカウント.?作成 가입 đăng_k[ýí] สมัคร ลงทะเบียน <daftar>
`);

export const CHANGE_PASSWORD = anyOf(`
  (change|update|reset|set|new)_(my|your|a|the)?_(new)?_password password_(change|update|reset) (passwort|kennwort)_(ändern|zurück)
  (changer|modifier|réinitialiser)_(le|de|mon|votre)?_mot cambi(a|ar|o)_(de|la)?_(contraseña|password) restablecer
  (alterar|redefinir)_(a)?_senha wachtwoord_wijzigen zmień_hasło şifre(yi|mi|ni)?_değiştir (смен|измен|сброс).{0,4}_парол
  تغيير_كلمة (修改|更改|重置|變更)密 パスワード.?(変更|再設定) 비밀번호_(변경|재설정) đổi_mật_khẩu เปลี่ยนรหัส ubah_kata
`);

export const NEWSLETTER = anyOf(
  `news_letter mailing_list infolettre boletín nieuwsbrief nyhetsbrev bülten рассылк メルマガ 뉴스레터`,
);

/** Forms that take an address or a code, and are no way into an account. */
export const OTHER_PURPOSE = anyOf(`
  newsletter subscri(be>|ption) abonn suscri подписат 订阅 購読 구독 check_out place_(your)?_order <pay> donat contact_us send_message
  <search> <suchen> <rechercher> <buscar> <найти>
`);

export const NEXT = anyOf(`
  continu <(next|proceed|verify)> weiter> fortfahren suivant vérifier siguiente verifica próximo avançar <avanti volgende
  doorgaan verder nästa fortsätt næste neste jatka dalej pokračovat tovább devam <ileri> далее продолж далі التالي متابعة
  下一步 继续 繼續 次へ 続 다음 계속 tiếp ถัดไป lanjut berikutnya
`);

export const SUBMIT = anyOf(`
  <(submit|confirm|ok|go|enter|send|done|unlock)> bestätigen senden valider envoyer confirmar enviar conferma <invia> verstuur
  wyślij gönder подтвердить отправить إرسال 提交 确定 送信 확인 <gửi> ตกลง <kirim>
`);

export const FORGOT = anyOf(`
  forgot <lost> recover trouble can_(t|not) vergessen oubli olvid esquec recupera dimentica vergeten glömt glemt unohd
  zapomn nie_pamiętam elfelejt unuttum забыл забули восстанов напомнить نسيت 忘 找回 찾기 <quên> ลืม <lupa>
`);

export const REMEMBER = anyOf(`
  remember (keep|stay)_(me)?_(signed|logged) angemeldet_bleiben merken souvenir rester_connect recordar recuérd lembr
  ricorda onthoud zapamiętaj hatirla запомнить تذكرني 记住 自动登录 保持 유지 ghi_nhớ ingat_saya
`);

/** What a sign-up says to those who should sign in. */
export const HAS_ACCOUNT = anyOf(
  `already bereits <schon> déjà <ya_t <já_(t|p) <già> zaten <уже> 已有 すでに 이미 đã_có sudah`,
);

/** Buttons that do something else than send the form, even if they say "sign in" or "continue". */
export const SIDE_ACTION = anyOf(`
  <(show|hide|reveal|toggle|cancel|close|back|clear|reset|resend|help|skip|edit|change|delete|remove|guest|instead|without|cookies?)> (log|sign)_out (send|get|request)_(me)?_(a|new|a_new)?_(code|otp|sms)
  visib (another|different|other) <(google|apple|facebook|microsoft|github|twitter|linkedin|sso|saml|qr|link|passkey)>
  single_sign_on security_key anzeigen abbrechen zurück afficher annuler retour mostrar? ocultar cancelar volver voltar annulla
  показать отмена назад 显示 取消 表示 戻る キャンセル 취소
`);

/** The word that joins "sign in" to some other way of doing it. */
export const WITH = anyOf(`
  <(with|using|via|as|mit|avec|con|com|met|med|przez|ile|через|помощью|باستخدام|bằng|dengan)>(?!$)
  使用 通过 ด้วย で_(ログ|サイン|続) 로_(로그인|계속)
`);

export const OR = anyOf(`^<(or|oder|ou|o|oppure|of|eller|lub|nebo|veya|или|أو|或者?|または|또는|hoặc|หรือ|atau)>$`);
