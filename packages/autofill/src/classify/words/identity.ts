import { anyOf } from './match.ts';

export const FULL_NAME = anyOf(`
  (full|complete|real|legal|contact|recipient)_name first_(name)?_(and)?_(last|sur) vor_und_nach vollständiger_name nom_complet
  prénom_(et)?_nom nom_(et)?_prénom nom(bre|e)_completo nombre_y_apellido nome_e_cognome volledige_naam imię_i_nazwisko
  <ad(i|iniz)?_soyad <фио> имя_и_фамилия الاسم_الكامل 姓名 氏名 お名前 성명 họ_(và)?_tên ชื่อ_นามสกุล nama_lengkap
`);

export const GIVEN_NAME = anyOf(`
  (first|given|fore|christian)_n(ame|m) <f_name <first_$ vorname prénom primeiro_nome voornaam förnamn fornavn etunimi
  <imię> <jméno> keresztnév prenume ^<ad(i|iniz)?>$ <имя> <ім_я> الاسم_الأول <名> 名字 nama_depan
`);

export const MIDDLE_NAME = anyOf(
  `middle <m_name ^<mi>$ segundo_nombre zweiter_vorname отчество по_батькові nama_tengah`,
);

export const FAMILY_NAME = anyOf(`
  (last|family|<sur)_n(ame|m) <l_name <last_$ nachname familienname nom_de_famille apellido sobrenome apelido cognom
  achternaam efternamn e[ft]ternavn sukunimi nazwisko příjmení vezetéknév prezime soyad фамилия прізвище επώνυμο العائلة
  <姓> 姓氏 <성> <họ> นามสกุล nama_belakang
`);

/** Alone it is the whole name. Beside a given name or a family name, it is the other. */
export const NAME = anyOf(`<(name|nom|nombre|nome|naam|namn|navn|nimi|nume|név|όνομα|الاسم|名前|이름|tên|ชื่อ|nama)>`);

export const ORGANIZATION = anyOf(`
  company organi[sz]a[tzc] <org> business_name employer institution <firm[ay]> unternehmen société entreprise empresa
  azienda bedrijf företag şirket компани организаци شركة 公司 会社 회사 công_ty บริษัท perusahaan
`);

export const PHONE = anyOf(`
  phone <tel> tel[eé]f[oó]n telefoon telepon <mobile?> <cell_(n|$) <handy mobil(nummer|funk) <portable> móvil celular
  cellulare telemóvel puhelin телефон τηλέφων هاتف جوال טלפון 电话 電話 手机 手機 携帯 전화 휴대폰 điện_thoại โทรศัพท์
`);

export const STREET = anyOf(`
  street (addr|address|line)_(1|one)> straße strasse <rue> <calle> <rua> logradouro straat gatu ulic[ae] sokak улица
  вулиця شارع 详细地址 番地 <jalan>
`);

export const ADDRESS = anyOf(`
  addr adres dirección endereço morada indirizzo anschrift domicilio osoite адрес διεύθυνση عنوان 地址 住所 주소 địa_chỉ
  ที่อยู่ alamat
`);

export const SECOND_LINE = anyOf(`
  (addr|address|adresse|street|line|ligne|línea|zeile)_(2|two)> (additional|extended|secondary)_address zusatz complément
  상세_주소
`);

export const APARTMENT = anyOf(`<(apt|suite|unit|flat|floor|building|piso)> app?art[ae]?ment квартира 建物`);

export const CITY = anyOf(`
  city <town suburb locality stadt <(wohn)?ort> <ville> ciudad localidad población cidade città <comune> plaats <stad>
  kaupunki miasto miejscowość město város şehir город місто πόλη مدينة 城市 市区町村 도시 thành_phố <kota>
`);

export const REGION = anyOf(`
  <state> provinc <region <county> territory prefecture bundesland kanton <estado> <uf> województwo область регион
  محافظة <省 都道府県 tỉnh จังหวัด provinsi
`);

export const POSTAL_CODE = anyOf(`
  zip post(al)?_code <postal_$ <(plz|cep|npa|psč)> <cap>$ postleitzahl (code|código|codice|cod)_postal postn(ummer|umero)
  kod_pocztowy irányítószám posta_kodu индекс індекс الرمز_البريدي 邮编 邮政编码 郵遞區號 郵便番号 우편_번호 mã_bưu
  รหัสไปรษณีย์ kode_pos
`);

export const COUNTRY = anyOf(`
  country <(land|pays|país|paese|nazione|maa|kraj|země|ország|ülke|国)> страна країна χώρα الدولة البلد 国家 國家 국가
  quốc_gia ประเทศ negara
`);

export const BIRTH = anyOf(`
  birth <dob <b_day geburt naissance nacimiento nascimento nascita geboorte födelse fødsel syntymä urodzenia narození
  születés doğum рождени народженн ميلاد 出生 生日 生年月日 생년월일 ngày_sinh วันเกิด lahir
`);
