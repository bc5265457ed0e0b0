// Two sets of model-written data. Neither comes from a real call or a real system.
import { say } from "../../js/ui/say.js";

/**
 * @typedef {object} Sample
 * @property {string} metric
 * @property {{side: "references" | "hypotheses", name: string, text: string}[]} files
 */

// System A hears better but writes no capitals or punctuation; system B is the reverse.
const CALLS = `
goi01_01;Dạ, tổng đài xin nghe. Em có thể giúp gì cho anh ạ?;dạ tổng đài xin nghe em có thể giúp gì cho anh ạ;Dạ, tổng đài xin nghe. Em có thể giúp gì cho anh?
goi01_02;Anh muốn hủy gói cước đã đăng ký hôm qua.;anh muốn huỷ gói cước đã đăng kí hôm qua;Anh muốn hủy gói cướp đã đăng ký hôm qua.
goi01_03;Dạ, anh cho em xin họ tên được không ạ?;dạ ờm anh cho em xin họ tên được không ạ;Dạ, anh cho em xin họ tên được không ạ?
goi01_04;Anh tên Hòa, Trần Văn Hòa, ở Cần Thơ.;anh tên hoà trần văn hoà ở cần thơ;Anh tên Hoa, Trần Văn Hoa, ở Cần Thơ.
goi01_05;Gói này 90 nghìn một tháng, anh chưa dùng ngày nào.;gói này chín mươi nghìn một tháng anh chưa dùng ngày nào;Gói này 19 nghìn một tháng, anh dùng ngày nào.
goi01_06;Dạ, em sẽ hoàn tiền trong 3 ngày làm việc.;dạ em sẽ hoàn tiền trong ba ngày làm việc;Dạ, em sẽ hoàn thiện trong 3 ngày làm việc.
goi02_01;Alô, mạng nhà chị mất từ sáng tới giờ.;alô mạng nhà chị mất từ sáng tới giờ;Alô, mạng nhà chỉ mất từ sáng tới giờ.
goi02_02;Dạ, chị thấy đèn trên thiết bị có sáng không?;dạ chị thấy đèn trên thiết bị có sáng không;Dạ, chỉ thấy đèn trên thiết bị có sáng không?
goi02_03;Đèn đỏ cứ nháy hoài, không thấy đèn xanh.;đèn đỏ cứ nháy hoài không thấy đèn xanh;Đèn đó cứ nhảy hoài, thấy đèn xanh.
goi02_04;Chị rút dây nguồn ra rồi cắm lại giúp em nhé.;chị rút dây nguồn ra rồi cắm lại giúp em nhé;Chỉ rút giây nguồn ra rồi cắm lại giúp em nhé.
goi02_05;Chị làm rồi mà vẫn chưa được.;ừm chị làm rồi mà vẫn chưa được;Chị làm rồi mà vẫn chờ được.
goi02_06;Dạ, chiều nay kỹ thuật viên sẽ qua kiểm tra ạ.;dạ chiều nay kĩ thuật viên sẽ qua kiểm tra ạ;Dạ, chiều nay kỹ thuật viên sẽ qua kiểm tra.
goi03_01;Tôi đặt 2 cái nồi mà chỉ nhận được một cái.;tôi đặt hai cái nồi mà chỉ nhận được một cái;Tôi đặt 2 cái nôi mà chỉ nhận được một cái.
goi03_02;Dạ, em xin lỗi cô. Cô nhận hàng hôm nào ạ?;dạ em xin lỗi cô cô nhận hàng hôm nào ạ;Dạ, em xin lỗi cô. Cô nhận hàng hôm nào ạ?
goi03_03;Hôm thứ Bảy, người ta giao tới Thủ Đức.;hôm thứ bảy người ta giao tới thủ đức;Hôm thứ Bảy, người ta rao tới Thủ Đức.
goi03_04;Cô còn giữ hóa đơn không ạ?;cô còn giữ hoá đơn không ạ;Có còn dữ hóa đơn không ạ?
goi03_05;Còn, tôi chưa vứt cái gì hết.;còn tôi chưa vứt cái gì hết;Còn, tôi vứt cái gì hết.
goi03_06;Vâng, em gửi bù ngay, cô không phải trả thêm phí.;vâng em gửi bù ngay cô không phải trả thêm phí;Vâng, em gửi bù ngày, cô không phải chả thêm phí.
goi04_01;Em ơi, thẻ của anh bị khóa rồi.;em ơi thẻ của anh bị khoá rồi;Em ơi, thể của anh bị khóa rồi.
goi04_02;Anh có nhập sai mật khẩu lần nào không ạ?;anh có nhập sai mật khẩu lần nào không;Anh có nhập sai mật khẩu lần nào không ạ?
goi04_03;Có, hình như sai 5 lần.;ờ có hình như sai năm lần;Có, hình như sai 5 lần.
goi04_04;Anh mang căn cước ra chi nhánh Đà Nẵng giúp em.;anh mang căn cước ra chi nhánh đà nẵng giúp em;Anh mang cân cước ra chi nhánh Đà Nẵng giúp em.
goi04_05;Chủ nhật bên em có làm việc không?;chủ nhật bên em có làm việt không;Chủ nhật bên em có làm việc không?
goi04_06;Dạ không ạ. Cảm ơn anh đã gọi, chào anh.;dạ không ạ cảm ơn anh đã gọi chào anh;Dạ không ạ. Cảm ơn anh đã gọi, chào anh nhé.
`;

// Each sentence as the reference, then as two systems.
const TRANSLATIONS = [
  [
    "Thư viện mở cửa đến chín giờ tối trong mùa thi.",
    "Thư viện mở cửa đến chín giờ tối trong kỳ thi.",
    "Thư viện mở cho đến chín giờ tối trong mùa thi.",
  ],
  [
    "Sinh viên phải nộp bài tập trước thứ Sáu.",
    "Sinh viên phải nộp bài tập trước thứ Sáu.",
    "Học sinh phải nộp bài tập trước thứ Sáu.",
  ],
  [
    "Mưa lớn làm nhiều tuyến đường trong thành phố bị ngập.",
    "Mưa lớn khiến nhiều con đường trong thành phố bị ngập.",
    "Mưa to làm nhiều tuyến đường trong thành phố bị ngập.",
  ],
  [
    "Bác sĩ khuyên bà nên đi bộ mỗi ngày.",
    "Bác sĩ khuyên bà ấy đi bộ mỗi ngày.",
    "Bác sỹ đã khuyên cô ấy nên đi bộ hằng ngày.",
  ],
  [
    "Giá cà phê tăng mạnh sau đợt hạn hán kéo dài.",
    "Giá cà phê tăng mạnh sau một đợt hạn hán dài.",
    "Giá cà phê đã tăng mạnh sau đợt hạn hán kéo dài.",
  ],
  [
    "Chuyến tàu đi Huế khởi hành muộn hai mươi phút.",
    "Chuyến tàu đến Huế khởi hành muộn hai mươi phút.",
    "Tàu đi Huế rời đi trễ 20 phút.",
  ],
  [
    "Các nhà khoa học vừa phát hiện một loài ếch mới.",
    "Các nhà khoa học đã phát hiện ra một loài ếch mới.",
    "Các nhà khoa học vừa phát hiện một loài ếch mới.",
  ],
  [
    "Bạn có thể thanh toán bằng thẻ hoặc tiền mặt.",
    "Bạn có thể thanh toán bằng thẻ hoặc tiền mặt.",
    "Bạn có thể trả bằng thẻ hoặc bằng tiền mặt.",
  ],
  [
    "Bảo tàng trưng bày nhiều hiện vật của văn hóa Chăm.",
    "Bảo tàng trưng bày nhiều hiện vật văn hoá Chăm.",
    "Viện bảo tàng hiển thị nhiều đồ vật của văn hóa Chăm.",
  ],
  [
    "Đội chủ nhà ghi bàn ở phút cuối cùng.",
    "Đội nhà đã ghi bàn vào phút cuối.",
    "Đội chủ nhà ghi bàn ở phút cuối.",
  ],
  [
    "Máy tính này không kết nối được với máy in.",
    "Máy tính này không thể kết nối với máy in.",
    "Máy tính này kết nối được với máy in.",
  ],
  [
    "Nông dân bắt đầu thu hoạch lúa từ tháng Năm.",
    "Nông dân bắt đầu thu hoạch lúa vào tháng Năm.",
    "Những người nông dân bắt đầu thu hoạch gạo từ tháng Năm.",
  ],
  [
    "Công ty sẽ tuyển thêm năm mươi kỹ sư trong năm nay.",
    "Công ty sẽ thuê thêm 50 kỹ sư trong năm nay.",
    "Công ty sẽ tuyển thêm năm mươi kĩ sư trong năm nay.",
  ],
  [
    "Xin vui lòng tắt điện thoại trước khi vào phòng.",
    "Vui lòng tắt điện thoại trước khi vào phòng.",
    "Xin vui lòng tắt điện thoại của bạn trước khi bước vào phòng.",
  ],
  [
    "Cây cầu mới giúp người dân đi lại thuận tiện hơn.",
    "Cây cầu mới giúp người dân đi lại dễ dàng hơn.",
    "Cây cầu mới giúp mọi người du lịch thuận tiện hơn.",
  ],
  [
    "Trẻ em học ngoại ngữ nhanh hơn người lớn.",
    "Trẻ em học ngôn ngữ nhanh hơn người lớn.",
    "Trẻ em học ngoại ngữ nhanh hơn người lớn.",
  ],
];

const column = (/** @type {number} */ at) => TRANSLATIONS.map((row) => `${row[at]}\n`).join("");

/** Their files and columns are named in the page's language. @type {Record<string, Sample>} */
export const SAMPLES = {
  calls: {
    metric: "wer",
    files: [
      { side: "references", name: say("sample.file.calls"), text: say("sample.columns") + CALLS },
    ],
  },
  translation: {
    metric: "bleu",
    files: [
      { side: "references", name: say("sample.file.reference"), text: column(0) },
      { side: "hypotheses", name: say("sample.file.first"), text: column(1) },
      { side: "hypotheses", name: say("sample.file.second"), text: column(2) },
    ],
  },
};
