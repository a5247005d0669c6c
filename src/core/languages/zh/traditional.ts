/** The traditional characters of the grammar's own words, each with its simplified form. Others stay as written. */
const PAIRS = `
  與与 東东 兩两 個个 箇个 為为 爲为 麼么 義义 爭争 於于 產产 親亲 僅仅 從从 們们 眾众 衆众 會会 傳传 體体 關关
  興兴 養养 內内 決决 況况 則则 別别 彆别 製制 動动 區区 單单 衛卫 卻却 參参 蔘参 雙双 發发 疊叠 祇只 隻只 號号
  嗎吗 聽听 員员 團团 糰团 場场 塊块 聲声 處处 備备 夠够 頭头 學学 實实 對对 導导 將将 爾尔 儘尽 盡尽 層层 屬属
  帶带 並并 併并 應应 開开 異异 張张 歸归 噹当 當当 懷怀 總总 擔担 擁拥 換换 數数 斷断 無无 時时 顯显 機机 權权
  條条 來来 構构 標标 棟栋 棲栖 樣样 夢梦 歡欢 畢毕 沒没 測测 溫温 點点 獨独 現现 疇畴 盞盏 著着 礎础 離离 稱称
  簡简 類类 糞粪 約约 納纳 組组 細细 終终 繹绎 經经 結结 絕绝 統统 綜综 網网 羣群 腳脚 艦舰 節节 營营 蘊蕴 慮虑
  虛虚 雖虽 裝装 見见 觀观 規规 視视 覺觉 計计 認认 讓让 議议 記记 講讲 許许 論论 設设 証证 證证 識识 誠诚 話话
  該该 誤误 說说 請请 誰谁 談谈 諧谐 謂谓 謬谬 敗败 質质 軌轨 輕轻 輛辆 輯辑 辯辩 邊边 過过 還还 這这 進进 遠远
  連连 邏逻 裏里 裡里 鑑鉴 鑒鉴 錢钱 鏽锈 錯错 長长 門门 問问 間间 際际 陳陈 隨随 隸隶 難难 頂顶 項项 須须 鬚须
  顧顾 顆颗 題题 額额 顛颠 飛飞 飽饱 飼饲 鮮鲜 鳥鸟`

const SIMPLIFIED = new Map(
  PAIRS.trim()
    .split(/\s+/)
    .map((pair) => [pair[0], pair[1]]),
)

export const simplify = (word: string): string => SIMPLIFIED.get(word) ?? word
