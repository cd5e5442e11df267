/** A slash leads to another spelling. */
const CITIES = `
New York/New York City/NYC, Chicago, San Francisco, Seattle, Boston, Las Vegas, Dallas, Houston,
New Orleans, Atlanta, Philadelphia, Phoenix, Detroit, Orlando, San Diego, Honolulu, Toronto,
Montreal, Ottawa, Quebec/Quebec City, Calgary, Havana, Kingston, Panama City/Panama,
Guatemala City, San Salvador, Cancún, Nuuk, Buenos Aires, São Paulo, Brasília, Caracas, Quito, La Paz,
Asunción, Manaus, Cusco/Cuzco, Paris, Berlin, Madrid, Barcelona, Seville, Lisbon, Dublin,
Edinburgh, Manchester, Amsterdam, Brussels, Vienna, Prague, Budapest, Warsaw, Athens, Venice,
Milan, Florence, Naples, Munich, Frankfurt, Zurich, Geneva, Monaco, Copenhagen, Oslo, Helsinki,
Saint Petersburg/St Petersburg, Kyiv/Kiev, Bucharest, Casablanca, Algiers, Tunis, Tripoli,
Alexandria, Khartoum, Addis Ababa, Accra, Timbuktu, Kinshasa, Johannesburg, Dar es Salaam,
Zanzibar, Antananarivo, Jerusalem, Tel Aviv, Beirut, Baghdad, Tehran, Riyadh, Mecca, Doha,
Abu Dhabi, Kabul, Karachi, New Delhi, Delhi, Kolkata/Calcutta, Kathmandu, Dhaka, Colombo,
Bangkok, Hanoi, Ho Chi Minh City, Kuala Lumpur, Jakarta, Manila, Taipei, Shanghai, Seoul, Osaka,
Kyoto, Ulaanbaatar/Ulan Bator, Novosibirsk, Vladivostok, Sydney, Canberra, Adelaide,
Alice Springs, Cairns, Hobart, Auckland, Wellington, Washington/Washington DC,
Rio de Janeiro/Rio, Mumbai/Bombay, Beijing/Peking, Marrakesh/Marrakech`;

export const cities: string[][] = CITIES.split(',').map((city) => city.trim().split('/'));
