/** A slash leads to another spelling, which may be the English one. */
const CITIES = `
Nueva York/New York/New York City/NYC, Chicago, San Francisco, Seattle, Boston, Las Vegas,
Dallas, Houston, Nueva Orleans/New Orleans, Atlanta, Filadelfia/Philadelphia, Phoenix, Detroit,
Orlando, San Diego, Honolulu, Toronto, Montreal, Ottawa, Quebec/Quebec City, Calgary,
La Habana/Havana, Kingston, Panamá/Ciudad de Panamá/Panama City/Panama,
Guatemala/Ciudad de Guatemala/Guatemala City, San Salvador, Cancún, Nuuk, Buenos Aires, São Paulo,
Brasilia/Brasília, Caracas, Quito, La Paz, Asunción, Manaos/Manaus, Cusco/Cuzco, París/Paris,
Berlín/Berlin, Madrid, Barcelona, Sevilla/Seville, Lisboa/Lisbon, Dublín/Dublin,
Edimburgo/Edinburgh, Mánchester/Manchester, Ámsterdam/Amsterdam, Bruselas/Brussels, Viena/Vienna,
Praga/Prague, Budapest, Varsovia/Warsaw, Atenas/Athens, Venecia/Venice, Milán/Milan,
Florencia/Florence, Nápoles/Naples, Múnich/Munich, Fráncfort/Frankfurt, Zúrich/Zurich,
Ginebra/Geneva, Mónaco/Monaco, Copenhague/Copenhagen, Oslo, Helsinki,
San Petersburgo/Saint Petersburg/St Petersburg, Kiev/Kyiv, Bucarest/Bucharest, Casablanca,
Argel/Algiers, Túnez/Tunis, Trípoli/Tripoli, Alejandría/Alexandria, Jartum/Khartoum,
Adís Abeba/Addis Ababa, Acra/Accra, Tombuctú/Timbuktu, Kinsasa/Kinshasa,
Johannesburgo/Johannesburg, Dar es Salam/Dar es Salaam, Zanzíbar/Zanzibar, Antananarivo,
Jerusalén/Jerusalem, Tel Aviv, Beirut, Bagdad/Baghdad, Teherán/Tehran, Riad/Riyadh,
La Meca/Mecca, Doha, Abu Dabi/Abu Dhabi, Kabul, Karachi, Nueva Delhi/New Delhi, Delhi,
Calcuta/Kolkata/Calcutta, Katmandú/Kathmandu, Daca/Dhaka, Colombo, Bangkok, Hanói/Hanoi,
Ho Chi Minh/Ho Chi Minh City, Kuala Lumpur, Yakarta/Jakarta, Manila, Taipéi/Taipei,
Shanghái/Shanghai, Seúl/Seoul, Osaka, Kioto/Kyoto, Ulán Bator/Ulaanbaatar/Ulan Bator,
Novosibirsk, Vladivostok, Sídney/Sydney, Canberra, Adelaida/Adelaide, Alice Springs, Cairns,
Hobart, Auckland, Wellington, Washington/Washington DC, Río de Janeiro/Rio de Janeiro/Rio,
Bombay/Mumbai, Pekín/Beijing/Peking, Marrakech/Marrakesh`;

export const cities: string[][] = CITIES.split(',').map((city) => city.trim().split('/'));
